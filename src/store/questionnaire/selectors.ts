import { firstLanguageOf } from '../../domain/translations';
import { createSelector } from '../createSelector';
import { itemsOf, type List } from '../list';
import type { RootState } from '../reducer';

/** Of two items with the same `name`, the first counts. An empty list counts as missing. */
function distinct<T>(items: T[] | null, name: keyof T): T[] | null {
  if (!items?.length) return null;
  return items.filter((item) => item === items.find((other) => other[name] === item[name]));
}

const selectStatus = (state: RootState) => state.questionnaire.status;

/** The shared list must not show until the period is known to have none of its own. */
const itemsInUse = <T>(list: List<T>, status: ReturnType<typeof selectStatus>) =>
  ({ LOADED: itemsOf(list), LOADING: list.remembered, TOO_NEW: null })[status];

export const selectQuestions = createSelector(
  [(state: RootState) => state.questions, selectStatus],
  (list, status) => distinct(itemsInUse(list, status), 'fieldname'),
);

export const selectSections = createSelector(
  [(state: RootState) => state.sections, selectStatus],
  (list, status) => distinct(itemsInUse(list, status), 'id'),
);

export const selectFirstLanguage = createSelector(
  [selectQuestions, (state: RootState) => state.settings.languages],
  (questions, languages) => firstLanguageOf(questions ?? [], languages),
);
