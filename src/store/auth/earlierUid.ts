import { all, call, select } from 'typed-redux-saga';
import { paths } from '../../domain/paths';
import { isGoogleOnly } from '../../domain/signIn';
import type { Connection } from '../../firebase/types';
import { services } from '../services';
import { selectSettings } from '../settings/slice';

/**
 * Takes over the entries that this address left in this browser under an earlier uid. The device
 * cannot tell whose they are, but the rules give a uid's key only to the address that it had.
 */
export function* claimEarlierEntries(connection: Connection, ownKey: string) {
  // Google enters the account that an address already has, so it never brings a new uid.
  if (isGoogleOnly((yield* select(selectSettings)).signIn)) return;
  const { sessions, uidsWithEntries, moveEntries } = yield* services();
  const own = { uid: sessions.current().user.uid, key: ownKey };
  function* claim(uid: string) {
    const key = yield* call(() => connection.read(paths.outboxKey(uid)).catch(() => null));
    if (typeof key === 'string') yield* call(moveEntries, { uid, key }, own);
  }
  const others = (yield* call(uidsWithEntries)).filter((uid) => uid !== own.uid);
  yield* all(others.map((uid) => call(claim, uid)));
}
