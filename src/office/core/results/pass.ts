/** The one pass over a survey's records. Rates, results, screening and releases all come from it. */
import { readRecord } from '../../../domain/record';
import type { Child } from '../../../domain/values';
import { counted, quoted } from '../../text/words';
import type { Context } from '../survey/context';
import { asCounted } from '../survey/lastSubmission';
import { eachStudent } from '../survey/records';
import { readState } from '../survey/state';
import { addStudent, emptyTurnout, type Turnout } from '../survey/turnout';
import { cached, forget, keyOfResults } from './cache';
import { classFinder } from './classes';
import { collectResults, type Results } from './results';
import { selfRatingsRemover } from './selfRatings';
import type { Message } from '../../text/message';
import { readSurvey, type Survey } from '../survey/survey';

export interface Tallies {
  turnout: Turnout;
  /** Under the threshold, and not yet screened. */
  results: Results;
  /** For each class, how many responses count towards the threshold. */
  responses: Map<string, number>;
  /** What the pass had to say, for whoever uses it later. */
  warnings: Message[];
}

/** The import gives a class's codes the same forms. This tells of any that were stored otherwise. */
function warningsOfForms(offerings: Survey['offerings']): string[] {
  const classOf = classFinder(offerings);
  return [...offerings.values()].flatMap(({ code, forms }) => {
    const lost = forms.filter((name) => !classOf(code).formNames.includes(name));
    return lost.length > 0
      ? `The answers to ${quoted(lost)} in ${code} are not counted, as another code of its class is not asked that.`
      : [];
  });
}

/** A page of records is dropped as soon as it has been added. */
async function makePass(context: Context): Promise<Tallies> {
  const { settings } = context;
  const warnings: Message[] = [];
  const survey = await readSurvey({ ...context, onWarning: (warning) => warnings.push(warning) });
  const { offerings, title, formative } = survey;
  warnings.push(...warningsOfForms(offerings));
  const withoutSelfRatings = selfRatingsRemover(context, offerings);
  const turnout = emptyTurnout();
  const responses = new Map<string, number>();
  let skipped = 0;
  // The times of the edits are half of a record, and no result needs them.
  const read = (record: Child) => readRecord(asCounted(record), () => skipped++, false);
  async function* students() {
    for await (const student of eachStudent(context)) {
      const records = student.records.map(read).filter((record) => record !== null);
      addStudent(turnout, student.userKey, records);
      yield await withoutSelfRatings(student.userKey, records);
    }
  }
  const results = await collectResults(
    students(),
    survey.questionnaire,
    settings.minResponses,
    offerings,
    () => skipped++,
    (code, count) => responses.set(code, count),
  );
  if (skipped > 0) warnings.push(`Skipped ${counted(skipped, 'malformed value')} in the records.`);
  const ratedOn = { scale: settings.scale, neutralMiddle: settings.neutralMiddle };
  return { turnout, results: { ...results, ratedOn, title, formative }, responses, warnings };
}

export interface Freshness {
  /** Reads the records although the front end has kept a pass over them. */
  fresh?: boolean;
}

export async function readTallies(context: Context, { fresh }: Freshness = {}): Promise<Tallies> {
  if (fresh) forget(context);
  const key = keyOfResults({ ...(await readState(context)), closing: null });
  const tallies = await cached(context, key, () => makePass(context));
  for (const warning of tallies.warnings) context.onWarning(warning);
  return tallies;
}
