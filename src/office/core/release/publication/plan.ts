/** Who would get which reports, and what an officer should know first. It writes nothing. */
import { addressKeyOf } from '../../../../domain/student';
import type { Context } from '../../survey/context';
import { departmentsIn, lecturersIn, type Audience } from '../../results/audience';
import { requireFinal } from '../../results/final';
import { asLoaded, readUnscreened, type LoadedResults } from '../../results/load';
import { countUndecided } from '../../results/screening/comments';
import { screen } from '../../results/screening/screen';
import { readTeaching, type Teaching } from '../../survey/teaching';
import { counted, listed, quoted } from '../../../text/words';
import { fingerprintsOf, hasOtherAnswers, readState, type Fingerprints } from './state';
import { requireAllowed } from '../../survey/state';

export const NOTHING_PUBLISHED = 'Nothing was published.';

export interface PublicationSummary {
  lecturers: number;
  heads: number;
  /** Flagged comments with no decision. */
  undecided: number;
  warnings: string[];
  answersChanged: boolean;
}

export interface PublicationPlan {
  results: LoadedResults;
  /** Each reader's reports, by address key. */
  readers: Map<string, Audience[]>;
  fingerprints: Fingerprints;
  summary: PublicationSummary;
}

const headsOf = ({ modules }: Audience, teaching: Teaching): string[] =>
  [...new Set(modules.map(({ code }) => teaching.get(code)?.headEmail ?? ''))].filter(Boolean);

function warningsOf(results: LoadedResults, teaching: Teaching, undecided: number): string[] {
  const headless = departmentsIn(results)
    .filter((department) => headsOf(department, teaching).length === 0)
    .map(({ name }) => name);
  const untaught = results.modules.filter((m) => m.lecturers.length === 0).map(({ code }) => code);
  return [
    undecided > 0 &&
      `${counted(undecided, 'comment')} with an address, a phone number or a student number will be shown as written, with no decision made.`,
    headless.length > 0 &&
      `${counted(headless.length, 'department')} with no head to read the report: ${quoted(headless)}.`,
    untaught.length > 0 &&
      `${counted(untaught.length, 'module')} with no lecturer to read the report: ${listed(untaught)}.`,
  ].filter((warning) => warning !== false);
}

function readersOf(deliveries: { email: string; audience: Audience }[]) {
  const readers: PublicationPlan['readers'] = new Map();
  for (const { email, audience } of deliveries) {
    const addressKey = addressKeyOf(email);
    readers.set(addressKey, [...(readers.get(addressKey) ?? []), audience]);
  }
  return readers;
}

export async function planPublication(context: Context): Promise<PublicationPlan> {
  const { database, label } = context;
  await requireAllowed(context, 'publish');
  const timing = await requireFinal(context, NOTHING_PUBLISHED);
  const unscreened = await readUnscreened(context);
  const results = asLoaded(context, timing, screen(unscreened));
  const teaching = await readTeaching(database, label);
  const toLecturers = lecturersIn(results).map((audience) => ({ email: audience.id, audience }));
  const toHeads = departmentsIn(results).flatMap((audience) =>
    headsOf(audience, teaching).map((email) => ({ email, audience })),
  );
  const readers = readersOf([...toLecturers, ...toHeads]);
  if (readers.size === 0) {
    throw new Error(`${label} has no lecturers or heads to publish to. Import its teaching first.`);
  }
  const fingerprints = fingerprintsOf(unscreened, teaching);
  const undecided = countUndecided(unscreened);
  const summary = {
    lecturers: toLecturers.length,
    heads: readersOf(toHeads).size,
    undecided,
    warnings: warningsOf(results, teaching, undecided),
    answersChanged: hasOtherAnswers(await readState(context), fingerprints),
  };
  return { results, readers, fingerprints, summary };
}
