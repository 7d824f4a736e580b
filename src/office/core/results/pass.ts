/** The one pass over a survey's records. Rates, results, screening and releases all come from it. */
import { RENAMED } from '../../../domain/questionnaire';
import type { ModuleRecord } from '../../../domain/record';
import { isObject, type Child } from '../../../domain/values';
import { counted, tidy } from '../../text/words';
import type { Context } from '../survey/context';
import { asCounted } from '../survey/lastSubmission';
import { eachStudent, isBegun, wellFormed } from '../survey/records';
import { readState } from '../survey/state';
import { cached, forget, keyOfResults } from './cache';
import { collectResults, type Results } from './results';
import { selfRatingsRemover } from './selfRatings';
import type { Message } from '../../text/message';
import { readSurvey } from '../survey/survey';

/** Who has submitted, and when. It holds no answers. */
export interface Turnout {
  students: number;
  /** The user keys of students who have a module left to submit. */
  pending: string[];
  /** Those of them who have answered nothing. */
  notBegun: string[];
  /** For each module's code, how many submitted on each day, as their devices wrote it. */
  submittedOn: Map<string, Map<string, number>>;
}

export interface Tallies extends Turnout {
  /** Under the threshold, and not yet screened. */
  results: Results;
  /** What the pass had to say, for whoever uses it later. */
  warnings: Message[];
}

function addStudent(turnout: Turnout, userKey: string, records: ModuleRecord[]): void {
  for (const { modulecode, updateddate } of records.filter(({ submitted }) => submitted)) {
    const code = tidy(modulecode);
    const [day = ''] = updateddate.split(',');
    const days = turnout.submittedOn.get(code) ?? new Map<string, number>();
    turnout.submittedOn.set(code, days.set(day, (days.get(day) ?? 0) + 1));
  }
  if (records.length > 0) turnout.students++;
  if (records.every(({ submitted }) => submitted)) return;
  turnout.pending.push(userKey);
  if (!records.some(isBegun)) turnout.notBegun.push(userKey);
}

/** The times of the edits are half of a record. They decide nothing unless a lecturer was renamed. */
const withoutTimes = ({ key, value }: Child): Child => ({
  key,
  value: isObject(value) && !(RENAMED in value) ? { ...value, editedAt: null } : value,
});

/** A page of records is dropped as soon as it has been added. */
async function makePass(context: Context): Promise<Tallies> {
  const { settings } = context;
  const warnings: Message[] = [];
  const survey = await readSurvey({ ...context, onWarning: (warning) => warnings.push(warning) });
  const { offerings } = survey;
  const withoutSelfRatings = selfRatingsRemover(context, offerings);
  const turnout: Turnout = { students: 0, pending: [], notBegun: [], submittedOn: new Map() };
  let skipped = 0;
  async function* students() {
    for await (const student of eachStudent(context)) {
      const records = wellFormed(student.records.map(asCounted).map(withoutTimes), () => skipped++);
      addStudent(turnout, student.userKey, records);
      yield await withoutSelfRatings(student.userKey, records);
    }
  }
  const results = await collectResults(
    students(),
    survey.questionnaire,
    settings.minResponses,
    offerings,
  );
  if (skipped > 0) warnings.push(`Skipped ${counted(skipped, 'malformed value')} in the records.`);
  const ratedOn = { scale: settings.scale, neutralMiddle: settings.neutralMiddle };
  return { ...turnout, results: { ...results, ratedOn }, warnings };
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
