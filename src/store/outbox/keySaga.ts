import { call, select } from 'typed-redux-saga';
import type { OutboxStore } from '../../device/outbox/outboxStore';
import { backoff } from '../../domain/backoff';
import { paths } from '../../domain/paths';
import type { Connection } from '../../firebase/types';
import { claimEarlierEntries } from '../auth/earlierUid';
import { sleep } from '../effects';
import type { RootState } from '../reducer';
import { services } from '../services';

const selectCanReadRecords = (state: RootState) => state.modules.status === 'LOADED';

/** The key is write-once: if two devices race to create it, the one refused takes the other's. */
function* readOrCreateKey(connection: Connection, path: string) {
  const { newKey } = yield* services();
  const stored = yield* call(() => connection.read(path));
  if (typeof stored === 'string') return stored;
  try {
    const key = newKey();
    yield* call(() => connection.update('/', { [path]: key }));
    return key;
  } catch (error) {
    const other = yield* call(() => connection.read(path));
    if (typeof other === 'string') return other;
    throw error;
  }
}

/** Gets the key that seals the outbox. It stays out of Redux, and so out of every action log. */
export function* keySaga(connection: Connection, outbox: OutboxStore) {
  const { sessions, log } = yield* services();
  const path = paths.outboxKey(sessions.current().user.uid);
  for (let failures = 0; !sessions.current().outboxKey; failures += 1) {
    try {
      const outboxKey = yield* readOrCreateKey(connection, path);
      yield* claimEarlierEntries(connection, outboxKey);
      sessions.update({ outboxKey });
      outbox.unlock(outboxKey);
    } catch (error) {
      log.warn(error);
      // An expired token fails every read. If the key alone fails, and not for the first time, the
      // rules refuse it. The form then shows, with a warning.
      if (failures > 0 && (yield* select(selectCanReadRecords))) outbox.unlock(null);
      yield* sleep(backoff(failures));
    }
  }
}
