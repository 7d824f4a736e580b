import { all, call, fork, race } from 'typed-redux-saga';
import { userKeyOf } from '../domain/student';
import type { Connection } from '../firebase/types';
import { recordLogin } from './auth/loginRecord';
import { authSaga } from './auth/saga';
import type { Session } from './auth/session';
import { selectIsVerified } from './auth/slice';
import { connect, connectionSaga } from './connection/saga';
import { watchdog } from './connection/watchdog';
import { until } from './effects';
import { modulesSaga } from './modules/saga';
import { entrySaga } from './outbox/entrySaga';
import { keySaga } from './outbox/keySaga';
import { sendSaga } from './outbox/sendSaga';
import { storageSaga } from './outbox/storageSaga';
import type { Vault } from './outbox/vault';
import { calendarSaga, windowSaga } from './period/saga';
import { selectLabel } from './period/slice';
import { questions } from './questions/slice';
import type { RootState } from './reducer';
import { sections } from './sections/slice';
import { snapshotSaga } from './snapshot/saga';
import { stepperSaga } from './stepper/saga';

function* followPeriod(connection: Connection, userKey: string) {
  for (;;) {
    const label = yield* until(selectLabel);
    yield* race([
      call(windowSaga, connection, label),
      call(modulesSaga, connection, label, userKey),
      call(until, (state: RootState) => selectLabel(state) !== label),
    ]);
  }
}

/** What works with no network, and before the SDK has loaded. */
function* local(session: Session, vault: Vault) {
  yield* all([
    call(storageSaga, session, vault),
    call(snapshotSaga, session, vault),
    call(entrySaga),
    call(stepperSaga),
    call(watchdog),
  ]);
}

/** What needs the server. Returns when the sign-in is no longer valid. */
function* remote(session: Session, vault: Vault) {
  const connection = yield* connect(session);
  if (!connection) return;
  const userKey = userKeyOf(session.user.email);
  yield* race([
    call(() => connection.expired()),
    all([
      call(connectionSaga, connection),
      call(keySaga, connection, session),
      call(questions.saga, connection),
      call(sections.saga, connection),
      call(followPeriod, connection, userKey),
      call(sendSaga, { connection, userKey, vault }),
      call(recordLogin, connection, session),
    ]),
  ]);
}

function* studentSaga(session: Session, vault: Vault) {
  yield* until(selectIsVerified);
  yield* race([call(local, session, vault), call(remote, session, vault)]);
}

export function* rootSaga() {
  yield* fork(calendarSaga);
  yield* authSaga(studentSaga);
}
