import { createSelector } from '@reduxjs/toolkit';
import { groupBySection, isComment, type Question } from '../../domain/questionnaire';
import { unrated } from '../../domain/record';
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

export function selectRatedCount(state: RootState, key: string): number {
  const statements = selectStatements(state);
  return statements.length - unrated(statements, selectModule(state, key)?.answers ?? {}).length;
}

export const selectProgress = createSelector(
  [selectStatements, selectModules],
  (statements, modules) => {
    const gaps = (modules ?? []).map(({ answers }) => unrated(statements, answers).length);
    const total = statements.length * gaps.length;
    return { total, rated: gaps.reduce((rated, gap) => rated - gap, total) };
  },
);
