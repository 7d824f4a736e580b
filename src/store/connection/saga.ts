import { call, race, take, takeEvery } from 'typed-redux-saga';
import type { Connection, SignIn } from '../../firebase/types';
import { bridge } from '../effects';
import { clockOffsetReported } from '../period/slice';
import { services } from '../services';
import { asksForNewSocket, socketChanged } from './slice';

/** Null when the sign-in is no longer valid. An attempt that fails or hangs is made again. */
export function* connect(signIn: SignIn) {
  const { firebase, log } = yield* services();
  for (;;) {
    try {
      const { connection, retry } = yield* race({
        connection: call(() => firebase.connect(signIn)),
        retry: take(asksForNewSocket),
      });
      if (!retry) return connection ?? null;
    } catch (error) {
      log.error(error);
      yield* take(asksForNewSocket);
    }
  }
}

export function* connectionSaga(connection: Connection) {
  yield* takeEvery(asksForNewSocket, () => connection.reconnect());
  try {
    yield* bridge((emit) => {
      const stops = [
        connection.watchClockOffset((offset) => emit(clockOffsetReported(offset))),
        connection.watchConnected((connected) => emit(socketChanged(connected))),
      ];
      return () => stops.forEach((stop) => stop());
    });
  } finally {
    connection.close();
  }
}
