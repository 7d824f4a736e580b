import { MAX_OPTIONS } from '../../domain/questionnaire';
import { all, any } from '../ruleSyntax';

export const LABEL = '$year/$semester';
export const TIMESTAMP_LIMIT = 64;

/** The keys that a stored list of options can have. */
export const OPTION_KEYS = Array.from({ length: MAX_OPTIONS }, (_, index) => String(index));

/**
 * Any node can carry a `.priority` of unlimited length, which `val()` and wildcards do not see, so
 * each node that a student can write has to refuse one.
 */
export const HAS_NO_PRIORITY = 'newData.getPriority() === null';

export const validated = (condition: string) => ({ '.validate': all(condition, HAS_NO_PRIORITY) });

export const isTextUpTo = (limit: number) =>
  all('newData.isString()', `newData.val().length <= ${limit}`);

export const IS_LATER_STAMP = all(
  'newData.isNumber()',
  any('!data.isNumber()', 'newData.val() >= data.val()'),
);
