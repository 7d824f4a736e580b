/** Brings one entry to the server, or finds out why it cannot go. */
import { call, select, type SagaGenerator } from 'typed-redux-saga';
import type { OutboxStore } from '../../device/outbox/outboxStore';
import { requeue, type Answer, type Entry, type Refusal } from '../../domain/entry';
import { paths } from '../../domain/paths';
import { placed, questionOf, readdressed } from '../../domain/placement';
import type { ModuleRecord } from '../../domain/record';
import { SECOND } from '../../domain/time';
import { isWaitingAgain, judge, leftToSubmit, type OwnSurvey } from '../../domain/verdict';
import { answerChanges, submissionChanges, type Changes } from '../../domain/writes';
import { serverNow } from '../calendar/saga';
import { sleep } from '../effects';
import { selectSettings } from '../settings/slice';
import { selectIsWaiting, selectRefused, selectWaitingAnswerCount } from './selectors';
import {
  catchUp,
  isForEarlierQuestion,
  isPaused,
  readSurvey,
  refusalByDates,
  renewToken,
  type Server,
} from './server';

export const RETRY_DELAY = 3 * SECOND;

/** How long after the page has looked at the survey its submission may arrive. */
const SUBMISSION_VALID_FOR = 10 * SECOND;

export type Outcome = 'delivered' | 'postponed' | { refusal: Refusal; error: Error };

/** Is told of each answer, in its present field, just before it is written over the record's. */
export type BeforeWriting = (answer: Answer, record: ModuleRecord) => SagaGenerator<void>;

/** The changes for an entry of which `judge` has said nothing. */
function* changesFor(entry: Entry, survey: OwnSurvey, until: number, before: BeforeWriting) {
  const { records, questions } = survey;
  if (entry.kind === 'submission') {
    return submissionChanges(entry, leftToSubmit(entry, records), until);
  }
  const record = records.find(({ key }) => key === entry.module);
  const answer = placed(readdressed(entry, record), questions, record?.forms);
  if (!answer || !record) throw new Error('An answer with no place was not refused.');
  yield* before(answer, record);
  const { commentField } = yield* select(selectSettings);
  return answerChanges(answer, record, questionOf(answer.field, questions), commentField);
}

/**
 * A submission waits for any answer that has turned up. It also lets its modules' refused answers go
 * first that this survey would take, which the page cannot tell while it is not showing the survey.
 */
function* mayGo(outbox: OutboxStore, entry: Entry, survey: OwnSurvey) {
  if (!(yield* select(selectIsWaiting, entry))) return false;
  if (entry.kind === 'answer') return true;
  const acceptable = (yield* select(selectRefused)).filter(
    (other) =>
      other.kind === 'answer' &&
      other.label === entry.label &&
      entry.modules.includes(other.module) &&
      isWaitingAgain(other, survey, true),
  );
  for (const answer of acceptable) outbox.add(requeue(answer));
  return acceptable.length + (yield* select(selectWaitingAnswerCount)) === 0;
}

/** Null once the server has acknowledged. */
const write = ({ connection, records }: Server, { label }: Entry, changes: Changes) =>
  connection.update(paths.records(label, records.keyIn(label)), changes).then(
    () => null,
    (refusal: unknown) => refusal as Error,
  );

/**
 * The server refuses every write in the same words, so the reason has to be read from the survey.
 * If the survey has changed, the entry is written anew. If not, the token may have expired, and it
 * is written once more with a fresh one.
 */
export function* deliver(
  server: Server,
  outbox: OutboxStore,
  entry: Entry,
  before: BeforeWriting,
): SagaGenerator<Outcome> {
  const { label } = entry;
  let survey = yield* readSurvey(server, label);
  // An answer's basis protects it from an outdated cache. A submission or a verdict has none.
  if (entry.kind === 'submission' || judge(entry, survey)) {
    yield* catchUp(server);
    survey = yield* readSurvey(server, label);
  }
  let until = (yield* serverNow()) + SUBMISSION_VALID_FOR;
  let refused: { changes: Changes; error: Error } | undefined;
  /** What the dates said before the last try. The office may lift a refusal before it is explained. */
  let byDates: Refusal | undefined;

  for (; ; survey = yield* readSurvey(server, label)) {
    const verdict = judge(entry, survey);
    if (verdict === 'done') return 'delivered';
    if (verdict) return { refusal: verdict, error: refused?.error ?? new Error(verdict) };
    if (!(yield* mayGo(outbox, entry, survey))) return 'postponed';

    const changes = yield* changesFor(entry, survey, until, before);
    if (JSON.stringify(changes) !== JSON.stringify(refused?.changes)) {
      const error = yield* call(write, server, entry, changes);
      if (!error) return 'delivered';
      refused = { changes, error };
      // Until the server has refused the writes behind this one too, the SDK shows them as stored.
      yield* catchUp(server);
    } else if (yield* isPaused(server, label)) {
      yield* sleep(RETRY_DELAY);
      return 'postponed';
    } else if (refused && (yield* isForEarlierQuestion(server, entry))) {
      return { refusal: 'questionChanged', error: refused.error };
    } else if (refused && byDates) {
      const refusal = yield* refusalByDates(server, entry, survey);
      return { refusal: refusal === 'denied' ? byDates : refusal, error: refused.error };
    } else {
      if (!(yield* renewToken(server))) return 'postponed';
      yield* catchUp(server);
      byDates = yield* refusalByDates(server, entry, survey);
      // The last try has no time limit, as a slow link or a wrong clock could miss every one.
      [refused, until] = [undefined, Number.MAX_SAFE_INTEGER];
    }
  }
}
