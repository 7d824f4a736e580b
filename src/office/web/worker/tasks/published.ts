/** What is published to the lecturer or head who is signed in. */
import { readPublished, readPublishedRevision } from '../../../core/release/publication/published';
import { readOwnRecord } from '../../../core/release/records';
import { drawRecord } from '../../../core/report/record/page';
import type { Context } from '../../../core/survey/context';

export const readOwnReports = ({ database, actor = '' }: Context) => readPublished(database, actor);

export const readOwnRevision = ({ database, actor = '' }: Context) =>
  readPublishedRevision(database, actor);

export async function makeOwnRecord(
  { database, actor = '', settings }: Context,
  withComments: boolean,
) {
  const runs = await readOwnRecord(database, actor);
  if (runs.length === 0) {
    throw new Error(
      `Your record is empty. It leaves out surveys that were for you alone, and has the oldest reports only once the ${settings.divisionName} publishes again.`,
    );
  }
  const name = `teaching-record${withComments ? '-with-comments' : ''}.html`;
  return { name, html: drawRecord(runs, settings, { withComments }) };
}
