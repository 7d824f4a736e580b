/** Who would get which reports, and what an officer should know first. It writes nothing. */
import { addressKeyOf } from '../../../../domain/student';
import { Refused } from '../../../text/failure';
import { counted, listed, quoted, surveyInWords } from '../../../text/words';
import { departmentsIn, lecturersIn, type Audience } from '../../results/audience';
import { keyOfResults } from '../../results/cache';
import type { LoadedResults } from '../../results/load';
import { countUndecided } from '../../results/screening/comments';
import { screeningFingerprint } from '../../results/screening/screen';
import type { Context } from '../../survey/context';
import { requireAllowed } from '../../survey/state';
import { codesNotedIn, hasOtherAnswers, type Answers } from '../answers';
import { describeWaiting, readModules } from '../finished';
import { leftOutOf, readState, readTeachingFingerprint, type State } from './state';

export const NOTHING_PUBLISHED = 'Nothing was published.';

export interface PublicationSummary {
  lecturers: number;
  heads: number;
  modules: number;
  /** What is left out because it has not finished. Null if nothing is. */
  waiting: string | null;
  formative: boolean;
  /** Flagged comments with no decision. */
  undecided: number;
  warnings: string[];
  answersChanged: boolean;
}

export interface PublicationPlan {
  results: LoadedResults;
  /** Each reader's reports, by address key. */
  readers: Map<string, Audience[]>;
  answers: Answers;
  fingerprints: { screening: string; teaching: string };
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

/** A published module is unfinished again once it has a later closing day, or more time. */
function warningOfWithdrawn({ waiting = [] }: LoadedResults, before: State): string[] {
  const noted = new Set(before.live ? codesNotedIn(before) : []);
  const withdrawn = waiting
    .map(({ code }) => code)
    .filter((code) => noted.has(code) && !leftOutOf(before).includes(code));
  if (withdrawn.length === 0) return [];
  return [`Taking answers again, so withdrawn until the next publication: ${listed(withdrawn)}.`];
}

export async function planPublication(context: Context): Promise<PublicationPlan> {
  const survey = surveyInWords(context.label);
  const state = await requireAllowed(context, 'publish');
  const outgoing = await readModules(context, state);
  const { results, unscreened } = outgoing;
  if (results.phase !== 'final') {
    throw new Refused(
      `No module of ${survey} that has students has finished. ${NOTHING_PUBLISHED}`,
    );
  }
  const toLecturers = lecturersIn(results).map((audience) => ({ email: audience.id, audience }));
  const toHeads = departmentsIn(results).flatMap((audience) =>
    audience.people.map((email) => ({ email, audience })),
  );
  const readers = readersOf([...toLecturers, ...toHeads]);
  if (readers.size === 0) {
    const whose = results.waiting ? `The finished part of ${survey}` : survey;
    const whom = results.formative ? 'lecturers' : 'lecturers or heads';
    throw new Error(`${whose} has no ${whom} to publish to. Import its teaching first.`);
  }
  const answers = outgoing.answers();
  const fingerprints = {
    screening: screeningFingerprint(unscreened),
    teaching: await readTeachingFingerprint(context),
  };
  const before = await readState(context);
  const undecided = countUndecided(unscreened);
  const summary = {
    lecturers: toLecturers.length,
    heads: readersOf(toHeads).size,
    modules: results.modules.length,
    waiting: describeWaiting(context, results),
    formative: results.formative === true,
    undecided,
    warnings: [...warningsOf(results, undecided), ...warningOfWithdrawn(results, before)],
    answersChanged: hasOtherAnswers(before, answers),
  };
  return { results, readers, answers, fingerprints, key: keyOfResults(state), summary };
}
