/**
 * Which values an answer's `$field` takes. Rules cannot search a list, so `import questions` stores
 * each question's key under its fieldname. A field that is not in that index follows the spec.
 */
import { paths } from '../../domain/paths';
import {
  COMMENT_LIMIT,
  COMMENT_SECTION,
  MAX_OPTIONS,
  NOT_APPLICABLE,
  RATING_FIELD,
  SCALE,
} from '../../domain/questionnaire';
import { QUESTION_TYPES } from '../../domain/questionTypes';
import { all, any, stored } from '../ruleSyntax';
import { isTextUpTo, LABEL, OPTION_KEYS } from './common';

/** How many positions of a `Question` array are searched: 16 ratings leave room for comments. */
const POSITIONS = 24;
const KEY_LIMIT = 64;

const IS_TEXT = isTextUpTo(COMMENT_LIMIT);
const isOneOf = (options: number) =>
  all(
    'newData.isNumber()',
    'newData.val() % 1 === 0',
    'newData.val() >= 0',
    `newData.val() <= ${options}`,
  );
const IS_RATING = isOneOf(SCALE.length);

const has = (question: string, property: string, value: string) =>
  `${question}.child('${property}').val() === ${value}`;

/** A condition on the question that the index gives for `$field`. False if it gives none. */
function indexedQuestion(condition: (question: string) => string): string {
  const lookUp = (prefix: string) => {
    const key = stored(`${prefix}${paths.questionKeys}/$field`);
    const question = `${stored(prefix + paths.questions)}.child(${key}.val())`;
    return all(`${key}.isString()`, has(question, 'fieldname', '$field'), condition(question));
  };
  const own = `${paths.questionnaire(LABEL)}/`;
  const hasOwn = `${stored(own + paths.questionKeys)}.exists()`;
  return any(lookUp(own), all(`!${hasOwn}`, lookUp('')));
}

const asksForText = (question: string) => has(question, 'type', "'text'");
const isAboutLecturer = (question: string) => has(question, 'about', "'lecturer'");

const TYPES_WITH_OPTIONS = Object.keys(QUESTION_TYPES).filter((type) => type !== 'text');

/**
 * The key of the answer's label. It is spelt out, because Firebase does not document how a computed
 * number turns into text. 0, which clears an answer, gets the first key, which every list has.
 */
const OPTION_KEY = OPTION_KEYS.reduce(
  (lower, key, index) => `newData.val() > ${index} ? '${key}' : (${lower})`,
  "'0'",
);

/** A question of an unknown type takes no answer. One with no type is a rating. */
function accepts(question: string): string {
  const isNotApplicable = all(
    `newData.val() === ${NOT_APPLICABLE}`,
    has(question, 'notApplicable', 'true'),
  );
  const type = `${question}.child('type')`;
  const takesOptions = any(
    `!${type}.exists()`,
    all(`${type}.isString()`, `${type}.val().matches(/^(${TYPES_WITH_OPTIONS.join('|')})$/)`),
  );
  const options = `${question}.child('options')`;
  const isOwnOption = all(isOneOf(MAX_OPTIONS), `${options}.hasChild(${OPTION_KEY})`);
  return any(
    all(asksForText(question), IS_TEXT),
    all(
      takesOptions,
      any(isNotApplicable, `(${options}.exists() ? ${isOwnOption} : ${IS_RATING})`),
    ),
  );
}

/** Whether the question under `key`, an expression, is the spec's comment in `$field`. */
function isSpecComment(key: string): string {
  const question = `${stored(paths.questions)}.child(${key})`;
  return all(
    has(question, 'fieldname', '$field'),
    has(question, 'section', `'${COMMENT_SECTION}'`),
  );
}

/** With no index, a comment's question is looked for wherever it is likely to be. */
function isSpecAnswer(commentField: string): string {
  const pointer = "newData.parent().child('commentFor').child($field)";
  const positions = Array.from({ length: POSITIONS }, (_, position) => `'${position}'`);
  const isCommentField = any(
    `$field === '${commentField}'`,
    all(`${pointer}.isString()`, isSpecComment(`${pointer}.val()`)),
    ...['$field', ...positions].map(isSpecComment),
  );
  return any(
    all(`$field.matches(${String(RATING_FIELD)})`, IS_RATING),
    all(IS_TEXT, isCommentField),
  );
}

export const isModuleAnswer = (commentField: string): string =>
  any(
    indexedQuestion((question) => all(`!(${isAboutLecturer(question)})`, accepts(question))),
    all(`!${indexedQuestion(() => 'true')}`, isSpecAnswer(commentField)),
  );

export const IS_LECTURER_ANSWER = indexedQuestion((question) =>
  all(isAboutLecturer(question), accepts(question)),
);

/** Where the index has the question, the pointer is not used, so an outdated one does no harm. */
export const IS_COMMENT_POINTER = any(
  all(isTextUpTo(KEY_LIMIT), indexedQuestion(asksForText)),
  all('newData.isString()', isSpecComment('newData.val()')),
);
