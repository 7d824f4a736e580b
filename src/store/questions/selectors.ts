import { createSelector, weakMapMemoize } from '@reduxjs/toolkit';
import { groupBySection, isComment, type Question } from '../../domain/questionnaire';
import { unrated, type Answers } from '../../domain/record';
import { valueOf } from '../load';
import { selectModule, selectModules } from '../modules/selectors';
import type { RootState } from '../reducer';

export const selectGroups = createSelector(
  [(state: RootState) => valueOf(state.questions), (state: RootState) => valueOf(state.sections)],
  (questions, sections) => groupBySection(questions ?? [], sections ?? []),
);

/** The questions to be rated, in the order in which they are shown. */
export const selectStatements = createSelector([selectGroups], (groups): Question[] =>
  groups.flatMap(({ questions }) => questions).filter((question) => !isComment(question)),
);

/** Remembered, so that a tap recounts one module however many there are. */
const countRated = weakMapMemoize(
  (statements: Question[], answers: Answers) =>
    statements.length - unrated(statements, answers).length,
);

export function selectRatedCount(state: RootState, key: string): number {
  const module = selectModule(state, key);
  return module ? countRated(selectStatements(state), module.answers) : 0;
}

export const selectProgress = createSelector(
  [selectStatements, selectModules],
  (statements, modules) => {
    const counts = (modules ?? []).map(({ answers }) => countRated(statements, answers));
    const rated = counts.reduce((sum, count) => sum + count, 0);
    return { rated, total: statements.length * counts.length };
  },
);
