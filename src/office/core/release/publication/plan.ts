/** Who would get which reports, and what an officer should know first. It writes nothing. */
import { addressKeyOf } from '../../../../domain/student';
import type { Context } from '../../survey/context';
import { departmentsIn, lecturersIn, type Audience } from '../../results/audience';
import { asLoaded, readUnscreened, type LoadedResults } from '../../results/load';
import { countUndecided } from '../../results/screening/comments';
import { screen } from '../../results/screening/screen';
import { keyOfResults } from '../../results/cache';
import { requireAllowed } from '../../survey/state';
import { counted, listed, quoted } from '../../../text/words';
import { fingerprintsOf, hasOtherAnswers, readState, type Fingerprints } from './state';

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
  /** The `keyOfResults` from before they were read. */
  key: string | null;
  summary: PublicationSummary;
}

function warningsOf(results: LoadedResults, undecided: number): string[] {
  const headless = departmentsIn(results)
    .filter(({ people }) => people.length === 0)
    .map(({ name }) => name);
  const untaught = results.modules.filter((m) => m.lecturers.length === 0).map(({ code }) => code);
  return [
    undecided > 0 &&
      `${counted(undecided, 'comment')} with an address, a phone number or a student number, or a lecturer's name, will be shown as written, with no decision made.`,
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
  const { label } = context;
  const state = await requireAllowed(context, 'publish');
  const unscreened = await readUnscreened(context);
  const results = asLoaded(context, state, screen(unscreened));
  const toLecturers = lecturersIn(results).map((audience) => ({ email: audience.id, audience }));
  const toHeads = departmentsIn(results).flatMap((audience) =>
    audience.people.map((email) => ({ email, audience })),
  );
  const readers = readersOf([...toLecturers, ...toHeads]);
  if (readers.size === 0) {
    throw new Error(`${label} has no lecturers or heads to publish to. Import its teaching first.`);
  }
  const fingerprints = await fingerprintsOf(context, unscreened);
  const undecided = countUndecided(unscreened);
  const summary = {
    lecturers: toLecturers.length,
    heads: readersOf(toHeads).size,
    undecided,
    warnings: warningsOf(results, undecided),
    answersChanged: hasOtherAnswers(await readState(context), fingerprints),
  };
  return { results, readers, fingerprints, key: keyOfResults(state), summary };
}
