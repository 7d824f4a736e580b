import { all, call, fork, race } from 'typed-redux-saga';
import type { OutboxStore } from '../device/outbox/outboxStore';
import type { Connection } from '../firebase/types';
import { recordLogin } from './auth/loginRecord';
import { authSaga } from './auth/saga';
import { selectHasLostProvider, selectIsVerified } from './auth/selectors';
import { verifyAddress } from './auth/verify';
import { calendarSaga } from './calendar/saga';
import { whileConnected } from './connection/saga';
import { watchdog } from './connection/watchdog';
import { until } from './effects';
import { modulesSaga } from './modules/saga';
import { keySaga } from './outbox/keySaga';
import { queueSaga } from './outbox/queueSaga';
import { sendSaga } from './outbox/sendSaga';
import { ownRecords } from './ownRecords';
import { choosePeriodSaga, periodSaga } from './period/saga';
import { questionnaireSaga } from './questionnaire/saga';
import { services } from './services';
import { snapshotSaga } from './snapshot/saga';
import { stepperSaga } from './stepper/saga';
import { watchedSaga } from './watched/saga';

/** What works with no network, and before the SDK has loaded. */
function* localSagas(outbox: OutboxStore) {
  yield* all([
    call(queueSaga, outbox),
    call(snapshotSaga),
    call(choosePeriodSaga),
    call(stepperSaga),
    call(watchdog),
  ]);
}

/** What needs the server. */
function* serverSagas(connection: Connection, outbox: OutboxStore) {
  const { sessions } = yield* services();
  const records = ownRecords(connection, sessions.current().user.email);
  yield* all([
    call(keySaga, connection, outbox),
    call(periodSaga, connection, records),
    call(questionnaireSaga, connection),
    call(modulesSaga, records),
    call(sendSaga, { connection, records }, outbox),
    call(recordLogin, connection),
    call(watchedSaga, connection),
  ]);
}

/** Returns when the sign-in is no longer valid. */
function* studentSaga(outbox: OutboxStore) {
  yield* until(selectIsVerified);
  if (!(yield* verifyAddress())) return;
  yield* race([
    call(until, selectHasLostProvider),
    call(localSagas, outbox),
    call(whileConnected, (connection: Connection) => serverSagas(connection, outbox)),
  ]);
}

export function* rootSaga() {
  yield* fork(calendarSaga);
  yield* authSaga(studentSaga);
}
