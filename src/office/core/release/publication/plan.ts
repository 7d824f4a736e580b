/** Who would get which reports, and what an officer should know first. It writes nothing. */
import { addressKeyOf } from '../../../../domain/student';
import { Refused } from '../../../text/failure';
import { surveyInWords } from '../../../text/words';
import { departmentsIn, facultiesIn, lecturersIn, type Audience } from '../../results/audience';
import { keyOfResults } from '../../results/cache';
import type { LoadedResults } from '../../results/load';
import { countUndecided } from '../../results/screening/comments';
import { screeningFingerprint } from '../../results/screening/screen';
import type { Context } from '../../survey/context';
import { requireAllowed } from '../../survey/state';
import { hasOtherAnswers, type Answers } from '../answers';
import { describeWaiting, readModules } from '../finished';
import { summarisedModules } from '../summaries/summarise';
import { readState, readTeachingFingerprint } from './state';
import { warningsOf } from './warnings';

export const NOTHING_PUBLISHED = 'Nothing was published.';

export interface PublicationSummary {
  lecturers: number;
  heads: number;
  deans: number;
  modules: number;
  /** The modules of which students get a summary. */
  summaries: number;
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

/** Each of several heads gets a report of their own, so a new one costs the others no comparison. */
const toEach = (audiences: Audience[]) =>
  audiences.flatMap((audience) =>
    audience.people.map((email) => ({ email, audience: { ...audience, people: [email] } })),
  );

function readersOf(deliveries: { email: string; audience: Audience }[]) {
  const readers: PublicationPlan['readers'] = new Map();
  for (const { email, audience } of deliveries) {
    const addressKey = addressKeyOf(email);
    readers.set(addressKey, [...(readers.get(addressKey) ?? []), audience]);
  }
  return readers;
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
  const toLecturers = toEach(lecturersIn(results));
  const [toHeads, toDeans] = [toEach(departmentsIn(results)), toEach(facultiesIn(results))];
  const readers = readersOf([...toLecturers, ...toHeads, ...toDeans]);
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
    deans: readersOf(toDeans).size,
    modules: results.modules.length,
    summaries: summarisedModules(results).length,
    waiting: describeWaiting(context, results),
    formative: results.formative === true,
    undecided,
    warnings: warningsOf(results, undecided, before),
    answersChanged: hasOtherAnswers(before, answers),
  };
  return { results, readers, answers, fingerprints, key: keyOfResults(state), summary };
}
