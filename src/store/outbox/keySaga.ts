import { createAction } from '@reduxjs/toolkit';
import { call, put } from 'typed-redux-saga';
import { paths } from '../../domain/paths';
import type { Connection } from '../../firebase/types';
import { recallSession, rememberSession, type Session } from '../auth/session';
import { serverHeard } from '../connection/slice';
import { backoff, sleep } from '../effects';
import { services } from '../services';
import { storageChanged } from './slice';

/** Wakes the sagas that wait for the key, which stays out of the store and so out of every log. */
const keyReceived = createAction('outbox/keyReceived');

function* readOrCreateKey(connection: Connection, uid: string) {
  const { cipher } = yield* services();
  const stored = yield* call(() => connection.read(paths.outboxKey(uid)));
  if (typeof stored === 'string') return stored;
  const key = cipher.newKey();
  yield* call(() => connection.update('/', { [paths.outboxKey(uid)]: key }));
  return key;
}

/** The key is write-once: of two devices that race to create it, the loser reads it next time. */
export function* keySaga(connection: Connection, session: Session) {
  const device = yield* services();
  for (let failures = 0; session.outboxKey === undefined; failures += 1) {
    try {
      session.outboxKey = yield* readOrCreateKey(connection, session.user.uid);
      // Another tab may have ended or replaced a kept session, and writing it back would undo that.
      if (recallSession(device)?.id === session.id) rememberSession(device, session);
      yield* put(keyReceived());
      yield* put(serverHeard());
    } catch (error) {
      device.log.warn(error);
      if (failures === 1) yield* put(storageChanged('failing'));
      yield* sleep(backoff(failures));
    }
  }
}
