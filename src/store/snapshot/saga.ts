import { call, fork, put, select, take } from 'typed-redux-saga';
import { academicPeriodAt, periodStartAt } from '../../domain/academicPeriod';
import { mayBeDue } from '../../domain/duePeriod';
import { windowIn } from '../../domain/schedule';
import { surveyWindow, type SurveyWindow } from '../../domain/surveyWindow';
import { serverNow } from '../calendar/saga';
import { clockOffsetReported } from '../calendar/slice';
import { track } from '../effects';
import { snapshotRestored } from '../events';
import { sendingEnded } from '../outbox/slice';
import type { RootState } from '../reducer';
import { services } from '../services';
import { selectSettings } from '../settings/slice';
import { selectSnapshot } from './selectors';

const hasHeardFromServer = ({ connection, period }: RootState) =>
  connection.connected || Object.keys(period.windows).length > 0;

function* restore() {
  const { snapshots } = yield* services();
  const stored = snapshots.read();
  const snapshot = stored instanceof Promise ? yield* call(() => stored) : stored;
  if (!snapshot || (yield* select(hasHeardFromServer))) return;
  yield* put(clockOffsetReported(snapshot.clockOffset));
  const now = yield* serverNow();
  const settings = yield* select(selectSettings);
  // The college's zone may have changed since the snapshot was taken.
  const { start, closed } = snapshot.window;
  const window = { ...snapshot.window, ...surveyWindow(start, closed, settings) };
  const windows = snapshot.records.map((record) => windowIn(window, record, settings));
  const current = academicPeriodAt(now, settings).label;
  const today = { today: now, current, start: periodStartAt(now, settings) };
  if (![window, ...windows].some((each) => mayBeDue(snapshot.label, each, today))) return;
  // Left on the Submit step, the student would submit a module that they have never seen.
  const hasOpenedSince = ({ opensAt }: SurveyWindow) =>
    opensAt !== null && opensAt > (snapshot.day ?? now) && opensAt <= now;
  const isOnSubmitStep = snapshot.isOnSubmitStep && !windows.some(hasOpenedSince);
  yield* put(snapshotRestored({ ...snapshot, window, isOnSubmitStep }));
}

/**
 * While a listener is cancelled, the snapshot is not updated. If an entry leaves the outbox in that
 * time, a reload would show the answer from before it, so the snapshot is deleted.
 */
function* deleteWhenOutdated() {
  const { snapshots } = yield* services();
  for (;;) {
    yield* take(sendingEnded);
    if (!(yield* select(selectSnapshot))) snapshots.write(null);
  }
}

/** Shows the stored snapshot until the server answers, and then stores what the server reports. */
export function* snapshotSaga() {
  const { snapshots } = yield* services();
  yield* fork(deleteWhenOutdated);
  yield* fork(restore);
  yield* track(selectSnapshot, (snapshot) => {
    if (snapshot) snapshots.write(snapshot);
  });
}
