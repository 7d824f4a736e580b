/** What is published to the lecturer or head who is signed in. */
import { readPublished, readPublishedRevision } from '../../../core/release/publication/published';
import type { Context } from '../../../core/survey/context';

export const readOwnReports = ({ database, actor = '' }: Context) => readPublished(database, actor);

export const readOwnRevision = ({ database, actor = '' }: Context) =>
  readPublishedRevision(database, actor);
