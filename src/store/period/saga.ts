import { all, call, put, race, type SagaGenerator } from 'typed-redux-saga';
import { paths } from '../../domain/paths';
import { readRecords } from '../../domain/record';
import type { Connection } from '../../firebase/types';
import { createSelector } from '../createSelector';
import { forEachKey, nextEvent, until } from '../effects';
import { follow } from '../follow';
import type { OwnRecords } from '../ownRecords';
import type { RootState } from '../reducer';
import { selectScreen } from '../screen';
import { selectDue, selectOpenLabels, selectOverlappingLabels } from './due';
import { selectLabel } from './selectors';
import { formShown, periodChanged, periodChosen, progressReported } from './slice';
import { windowSaga } from './windowSaga';

function* followProgress(connection: Connection, label: string, records: OwnRecords) {
  const failed = (message: string) => progressReported({ label, status: 'ERROR', message });
  yield* follow(connection, failed, ({ emit, cancelled, onSkipped }) => {
    let last: string | undefined;
    const report = (stored: unknown) => {
      const value = readRecords(stored, onSkipped).map(({ key, submitted, dates }) => ({
        key,
        submitted,
        dates,
      }));
      // Every answer is a change of the records, and nearly none is a change of this.
      const text = JSON.stringify(value);
      if (text !== last) emit(progressReported({ label, status: 'LOADED', value }));
      last = text;
    };
    return records.watchValue(label, report, cancelled);
  });
}

const selectLabelsToMoveBetween = createSelector([selectOpenLabels], (open) =>
  open.length > 1 ? open : [],
);

/** Has the SDK hold a survey's questions, so that the student can move to it with no network. */
function* keepQuestions(connection: Connection, label: string) {
  const ignore = () => undefined;
  yield* nextEvent(() => {
    const stops = [paths.questionnaire(label), paths.questions, paths.sections].map((path) =>
      connection.watchValue(path, ignore, ignore),
    );
    return () => stops.forEach((stop) => stop());
  });
}

/** Reads what is needed to tell which survey is due. */
export function* periodSaga(connection: Connection, records: OwnRecords) {
  yield* all([
    call(windowSaga, connection),
    call(forEachKey, selectOverlappingLabels, (label: string) =>
      followProgress(connection, label, records),
    ),
    call(forEachKey, selectLabelsToMoveBetween, (label: string) =>
      keepQuestions(connection, label),
    ),
  ]);
}

/** The action, if any, that brings the period on screen in line with the one that is due. */
function selectNextChoice(state: RootState) {
  const { label, choice } = state.period;
  // Following the calendar's period at once saves a round trip whenever it is the right one.
  if (label === null) return periodChanged(selectLabel(state) ?? '');
  if (choice === 'held') return null;
  if (choice === 'chosen' && selectScreen(state) === 'survey') return formShown();
  const due = selectDue(state);
  if (!due || (due.isGuess && choice !== 'guessed')) return null;
  if (due.label !== label) return periodChanged(due.label);
  return choice === 'guessed' && !due.isGuess && periodChosen();
}

export function* choosePeriodSaga() {
  for (;;) yield* put(yield* until(selectNextChoice));
}

/** Runs the task for the period on screen, and afresh whenever another takes its place. */
export function* forPeriodOnScreen(task: (label: string) => SagaGenerator<void>) {
  for (;;) {
    const label = yield* until(selectLabel);
    yield* race([
      call(task, label),
      call(until, (state: RootState) => selectLabel(state) !== label),
    ]);
  }
}
