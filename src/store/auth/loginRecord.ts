import { call, select } from 'typed-redux-saga';
import { paths } from '../../domain/paths';
import { formatTimestamp } from '../../domain/time';
import type { Connection } from '../../firebase/types';
import { until } from '../effects';
import type { RootState } from '../reducer';
import { services } from '../services';
import type { Session } from './session';

/** Each page load writes the same time again, so a write that a reload cut off is made good. */
export function* recordLogin(connection: Connection, { user, signedInAt }: Session) {
  const { log } = yield* services();
  yield* until((state) => state.connection.connected);
  const offset = yield* select((state: RootState) => state.period.clockOffset);
  const record = { email: user.email, lastlogin: formatTimestamp(signedInAt + offset) };
  yield* call(() => connection.update(paths.users, { [user.uid]: record }).catch(log.error));
}
