import type { Context } from '../../../core/survey/context';
import { readPublished } from '../../../core/release/publication/published';

/** What is published to the lecturer or head who is signed in. */
export const readOwnReports = ({ database, actor = '' }: Context) => readPublished(database, actor);
