import { call, put, race, select } from 'typed-redux-saga';
import { academicPeriodAt } from '../../domain/academicPeriod';
import { paths } from '../../domain/paths';
import { readSurveyWindow } from '../../domain/surveyWindow';
import { DAY, nextMidnight, SECOND } from '../../domain/time';
import type { Connection } from '../../firebase/types';
import { sleep, until } from '../effects';
import { follow } from '../follow';
import type { RootState } from '../reducer';
import { services } from '../services';
import { dayBegan, periodBegan, windowFailed, windowReported } from './slice';

/** Timers stand still while a device sleeps, so none is trusted for longer than this. */
const LONGEST_TIMER = 30 * SECOND;

const selectPeriod = (state: RootState) => state.period;

export function* serverNow() {
  const { clock } = yield* services();
  return clock.now() + (yield* select(selectPeriod)).clockOffset;
}

export function* calendarSaga() {
  for (;;) {
    const { today, current, clockOffset } = yield* select(selectPeriod);
    const now = yield* serverNow();
    const midnight = nextMidnight(now);
    if (today !== midnight - DAY) {
      if (academicPeriodAt(now).label !== current?.label) yield* put(periodBegan(now));
      yield* put(dayBegan(midnight - DAY));
    }
    yield* race([
      call(sleep, Math.min(midnight - now, LONGEST_TIMER)),
      call(until, (state: RootState) => state.period.clockOffset !== clockOffset),
    ]);
  }
}

export function* windowSaga(connection: Connection, label: string) {
  yield* follow(connection, windowFailed, ({ emit, cancelled, onSkipped }) =>
    connection.watchValue(
      paths.period(label),
      (value) => emit(windowReported(value === null ? null : readSurveyWindow(value, onSkipped))),
      cancelled,
    ),
  );
}
