/** What the sender asks the server. Whatever the page follows is answered from the SDK's cache. */
import { all, call, race, select, take, type SagaGenerator } from 'typed-redux-saga';
import type { Entry, Refusal } from '../../domain/entry';
import { isKnownFormat } from '../../domain/formats';
import { parseField } from '../../domain/lecturer';
import { paths } from '../../domain/paths';
import { CHANGED_AT, LONGEST_PAUSE, PAUSED_AT } from '../../domain/pause';
import {
  isOwnQuestionnaire,
  readOwnQuestionnaire,
  readQuestions,
} from '../../domain/readQuestionnaire';
import { readRecords } from '../../domain/record';
import { hasOwnDates, scheduleOf, windowIn } from '../../domain/schedule';
import { addressKeyOf } from '../../domain/student';
import { readSurveyWindow, surveyStateAt } from '../../domain/surveyWindow';
import { MINUTE } from '../../domain/time';
import { childrenOf, ignoreSkipped } from '../../domain/values';
import { leftToSubmit, type OwnSurvey } from '../../domain/verdict';
import type { Connection } from '../../firebase/types';
import { serverNow } from '../calendar/saga';
import { asksForNewSocket } from '../connection/slice';
import { sleep } from '../effects';
import type { OwnRecords } from '../ownRecords';
import { services } from '../services';
import { selectSettings } from '../settings/slice';

const NEW_TOKEN_TAKES_EFFECT = 250;

/** The database, as one student reaches it. */
export interface Server {
  connection: Connection;
  records: OwnRecords;
}

/** For a path that is beyond the spec, which rules that know only the spec's refuse. */
const readIfAllowed = ({ connection }: Server, path: string) =>
  call(() => connection.read(path).catch(() => null));

/**
 * Returns once the SDK's cache is as new as the server's data. The server answers in order, so any
 * read of a path that the page does not follow shows that.
 */
export function* catchUp(server: Server) {
  const { sessions } = yield* services();
  yield* readIfAllowed(server, paths.outboxKey(sessions.current().user.uid));
}

export function* readSurvey(server: Server, label: string): SagaGenerator<OwnSurvey> {
  // Asked together, so that an expired token fails both and is not taken for having no questions.
  const [stored, questionnaire] = yield* all([
    call(() => server.records.read(label)),
    readIfAllowed(server, paths.questionnaire(label)),
  ]);
  if (isOwnQuestionnaire(questionnaire) && !isKnownFormat('survey', questionnaire.format)) {
    throw new Error('Only a later release can tell where an entry of this survey belongs.');
  }
  const records = readRecords(stored, ignoreSkipped);
  const own = readOwnQuestionnaire(questionnaire, ignoreSkipped);
  if (own) return { records, questions: own.questions };
  const shared = yield* call(() => server.connection.read(paths.questions));
  return { records, questions: readQuestions(childrenOf(shared), ignoreSkipped) };
}

/** Allows a minute for the clock, so that the end of a pause is never taken for a refusal. */
export function* isPaused(server: Server, label: string) {
  const since = yield* readIfAllowed(server, `${paths.questionnaire(label)}/${PAUSED_AT}`);
  return typeof since === 'number' && (yield* serverNow()) < since + LONGEST_PAUSE + MINUTE;
}

/** An earlier release's answer names no question, so the rules go by whether its field has changed. */
export function* isForEarlierQuestion(server: Server, entry: Entry) {
  if (entry.kind === 'submission' || entry.question) return false;
  const { fieldname } = parseField(entry.field);
  const path = `${paths.questionnaire(entry.label)}/${CHANGED_AT}/${fieldname}`;
  return (yield* readIfAllowed(server, path)) !== null;
}

export function* refusalByDates(
  server: Server,
  entry: Entry,
  { records }: OwnSurvey,
): SagaGenerator<Refusal> {
  const { label } = entry;
  const stored = yield* call(() => server.connection.read(paths.period(label)));
  if (stored === null) return 'notStarted';
  const { sessions } = yield* services();
  const zone = yield* select(selectSettings);
  const path = paths.extensionsOf(addressKeyOf(sessions.current().user.email));
  const extensions = yield* readIfAllowed(server, path);
  const window = readSurveyWindow(stored, zone, ignoreSkipped);
  const schedule = scheduleOf(window, extensions, label, zone);
  const now = yield* serverNow();
  const written =
    entry.kind === 'answer'
      ? records.filter(({ key }) => key === entry.module)
      : leftToSubmit(entry, records);
  const states = written.map((record) => surveyStateAt(windowIn(schedule, record, zone), now));
  if (states.includes('Close')) return hasOwnDates(records) ? 'moduleClosed' : 'closed';
  if (states.includes('Wait')) return hasOwnDates(records) ? 'moduleNotStarted' : 'notStarted';
  return 'denied';
}

/** False if the socket is replaced first, as the request for the token has probably hung too. */
export function* renewToken({ connection }: Server) {
  const { abandoned } = yield* race({
    token: call(() => connection.refreshToken()),
    abandoned: take(asksForNewSocket),
  });
  if (!abandoned) yield* sleep(NEW_TOKEN_TAKES_EFFECT);
  return !abandoned;
}
