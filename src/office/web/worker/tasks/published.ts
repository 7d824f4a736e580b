/** What is published to the lecturer, head or dean who is signed in. */
import {
  readPublished,
  readPublishedRevision,
  type Which,
} from '../../../core/release/publication/reading';
import { readOwnRecord } from '../../../core/release/records';
import type { Place } from '../../../core/report/overview/place';
import { drawRecord } from '../../../core/report/record/page';
import type { Context } from '../../../core/survey/context';

/** The first screen of each. */
export const readOwnReports = ({ database, actor = '' }: Context) =>
  readPublished(database, actor, { place: {} });

/** One place of a report, or with none the whole of it. */
export async function readOwnReport({ database, actor = '' }: Context, only: Which, place?: Place) {
  const [survey] = await readPublished(database, actor, { only, place });
  const html = survey?.reports[0]?.html;
  if (html === undefined) throw new Error('This report has just been taken back.');
  return html;
}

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
