import { all, call, put, race, select } from 'typed-redux-saga';
import { isKnownFormat } from '../../domain/formats';
import { paths } from '../../domain/paths';
import { isOwnQuestionnaire, readQuestions, readSections } from '../../domain/readQuestionnaire';
import type { Child, OnSkipped } from '../../domain/values';
import type { Connection } from '../../firebase/types';
import { until } from '../effects';
import { follow, followList } from '../follow';
import type { ListActions } from '../list';
import { forPeriodOnScreen } from '../period/saga';
import { questionsSlice } from '../questions/slice';
import type { RootState } from '../reducer';
import { sectionsSlice } from '../sections/slice';
import { questionnaireSlice } from './slice';

const { reported, denied } = questionnaireSlice.actions;

/** Watches the whole questionnaire, so that the SDK has its lists when they are asked for. */
const followWhetherOwn = (connection: Connection, label: string) =>
  follow(
    connection,
    () => denied(),
    ({ emit, cancelled }) => {
      let last: string | undefined;
      const report = (stored: unknown) => {
        const isOwn = isOwnQuestionnaire(stored);
        const status = isOwn && !isKnownFormat('survey', stored.format) ? 'TOO_NEW' : 'LOADED';
        if (last !== `${status} ${isOwn}`) emit(reported({ status, isOwn }));
        last = `${status} ${isOwn}`;
      };
      return connection.watchValue(paths.questionnaire(label), report, cancelled);
    },
  );

/** Begins with the shared list, so that falling back on it costs no round trip. */
function* followListInUse<T>(
  connection: Connection,
  name: string,
  actions: ListActions<T>,
  read: (children: Child[], onSkipped: OnSkipped) => T[],
) {
  const selectPath = ({ questionnaire, period: { label } }: RootState) =>
    questionnaire.isOwn && label ? `${paths.questionnaire(label)}/${name}` : name;
  const readOne = (child: Child, onSkipped: OnSkipped) => read([child], onSkipped)[0] ?? null;
  for (;;) {
    const path = yield* select(selectPath);
    yield* race([
      followList(connection, path, actions, readOne),
      call(until, (state: RootState) => selectPath(state) !== path),
    ]);
    yield* put(actions.replaced());
  }
}

export function* questionnaireSaga(connection: Connection) {
  yield* all([
    forPeriodOnScreen((label) => followWhetherOwn(connection, label)),
    followListInUse(connection, paths.questions, questionsSlice.actions, readQuestions),
    followListInUse(connection, paths.sections, sectionsSlice.actions, readSections),
  ]);
}
