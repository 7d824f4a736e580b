import { weakMapMemoize } from '@reduxjs/toolkit';
import { askedOf, type TaughtBy } from '../../domain/lecturer';
import { questionsFor } from '../../domain/offering';
import { groupBySection, isComment, type Question } from '../../domain/questionnaire';
import { unrated, type Answers } from '../../domain/record';
import { createSelector } from '../createSelector';
import { selectModule, selectStepModules } from '../modules/selectors';
import { selectQuestions, selectSections } from '../questionnaire/selectors';
import type { RootState } from '../reducer';

export const selectGroups = createSelector(
  [selectQuestions, selectSections],
  (questions, sections) => groupBySection(questions ?? [], sections ?? []),
);

/** The questions to be rated, of every form, in the order in which they are shown. */
export const selectStatements = createSelector([selectGroups], (groups): Question[] =>
  groups.flatMap(({ questions }) => questions).filter((question) => !isComment(question)),
);

/** Memoised, so that a tap recounts one module however many there are. */
const countRated = weakMapMemoize(
  (all: Question[], answers: Answers, taughtBy?: TaughtBy, forms?: string[]) => {
    const statements = questionsFor(all, forms);
    const total = askedOf(statements, taughtBy).length;
    return { rated: total - unrated(statements, answers, taughtBy).length, total };
  },
);

/** The "n of N" of one module. A statement about the lecturer counts once for each lecturer. */
export function selectModuleProgress(state: RootState, key: string) {
  const module = selectModule(state, key);
  return module
    ? countRated(selectStatements(state), module.answers, module.taughtBy, module.forms)
    : { rated: 0, total: 0 };
}

export const selectProgress = createSelector(
  [selectStatements, selectStepModules],
  (statements, modules) =>
    modules
      .map(({ answers, taughtBy, forms }) => countRated(statements, answers, taughtBy, forms))
      .reduce((a, b) => ({ rated: a.rated + b.rated, total: a.total + b.total }), {
        rated: 0,
        total: 0,
      }),
);
