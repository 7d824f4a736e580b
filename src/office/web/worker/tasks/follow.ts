import { stringify } from 'csv-stringify/sync';
import { paths } from '../../../../domain/paths';
import { isArchived } from '../../../core/survey/closing';
import type { Context } from '../../../core/survey/context';
import { hasModuleDates } from '../../../core/survey/timing';
import { readCount, storeCount } from '../../../core/fieldwork/count';
import { warnOfStaleInstants } from '../../../core/setup/dates';
import { readExtent } from '../../../core/release/publication/status';
import { CSV_OPTIONS } from '../../../core/results/csv';
import { addressesOf, readStatus } from '../../../core/fieldwork/status';
import { readMailOverview } from '../../../core/mail/overview';
import { describeState } from './state';

export { findStudent } from '../../../core/fieldwork/findStudent';
export { withdrawMoreTime } from '../../../core/fieldwork/moreTime';
export { reopen } from '../../../core/fieldwork/reopen';

/** Up to this many students, reading every record is quick and cheap enough to do unasked. */
const SMALL_PERIOD = 1000;

const isSmall = async ({ database, label }: Context) =>
  (await database.list(paths.roster(label), SMALL_PERIOD + 1)).length <= SMALL_PERIOD;

/** All that the overview needs at first. It reads no record. */
export async function readOverview(context: Context) {
  const [state, count, publication] = await Promise.all([
    describeState(context),
    readCount(context),
    readExtent(context),
    warnOfStaleInstants(context),
  ]);
  return { state, count, publication, countsUnasked: !count || count.students <= SMALL_PERIOD };
}

export const countResponses = async (context: Context) =>
  storeCount(context, await readStatus(context));

/** Who has not submitted, read just now. A large period is read only when `asked`. */
export async function listPending(context: Context, asked: boolean) {
  if (!asked && !(await isSmall(context))) return null;
  const status = await readStatus(context);
  await storeCount(context, status);
  const notBegun = new Set(status.notBegun);
  const addresses = await addressesOf(context, status.pending);
  const pending = status.pending.map((key, index) => ({
    address: addresses[index] ?? key,
    hasBegun: !notBegun.has(key),
    /** The modules that they can answer now and have not submitted. */
    open: status.open.get(key) ?? [],
  }));
  const { extensions, survey } = status;
  return {
    pending,
    extensions,
    hasModuleDates: hasModuleDates(survey.state),
    isArchived: isArchived(survey.state.closing),
    readAt: context.now,
  };
}

export const readMail = async (context: Context, asked: boolean) =>
  readMailOverview(context, asked || (await isSmall(context)));

export const addressesAsCsv = (_: Context, addresses: string[]) =>
  stringify([['E-mail'], ...addresses.map((address) => [address])], CSV_OPTIONS);
