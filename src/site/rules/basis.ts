/** Keeps an answer from being stored under another question than the one that it was given to. */
import { paths } from '../../domain/paths';
import { CHANGED_AT, LONGEST_PAUSE, PAUSED_AT } from '../../domain/pause';
import { BASIS } from '../../domain/questionnaire';
import { all, any, stored, type RuleNode } from '../ruleSyntax';
import { isTextUpTo, LABEL, OPTION_KEYS, validated } from './common';

const OWN = paths.questionnaire(LABEL);
const OWN_QUESTIONS = `${OWN}/${paths.questions}`;
/** The longest key that Firebase allows. */
const KEY_LIMIT = 768;

const stated = (name: string) => `newData.child('${name}')`;
const statedIn = (list: string, basis = 'newData') =>
  `${stored(list)}.child(${basis}.child('question').val())`;

/** Whether the question under the stated key in this list has the words that the basis states. */
function isAsStated(list: string): string {
  const question = statedIn(list);
  const agrees = (name: string, storedName = `'${name}'`) =>
    `${question}.child(${storedName}).val() + '' === ${stated(name)}.val()`;
  return all(
    `${question}.exists()`,
    agrees('fieldname'),
    agrees('description', `${question}.hasChild('description') ? 'description' : 'statement'`),
    any(`!${stated('section')}.exists()`, agrees('section')),
  );
}

const typeIn = (node: string) =>
  `(${node}.hasChild('type') ? ${node}.child('type').val() : 'rating')`;

/** Only a survey's own questionnaire has options. `IS_STATED_OPTION` compares their labels. */
const OWN_QUESTION = statedIn(OWN_QUESTIONS);
const HAS_STATED_OPTIONS = all(
  ...OPTION_KEYS.map(
    (key) => `${OWN_QUESTION}.hasChild('options/${key}') === newData.hasChild('options/${key}')`,
  ),
  any(`!${stated('options')}.exists()`, `${typeIn(OWN_QUESTION)} === ${typeIn('newData')}`),
);
const STATED_OPTIONS = `${statedIn(OWN_QUESTIONS, 'newData.parent().parent()')}.child('options')`;
const IS_STATED_OPTION = `${STATED_OPTIONS}.child($option).val() + '' === newData.val()`;

const HAS_OWN = `${stored(`${OWN}/${paths.questionKeys}`)}.exists()`;
const STORED_STAMP = `data.parent().child('editedAt').child(${stated('field')}.val())`;

const ANSWER_BASIS = all(
  `${stated('question')}.isString()`,
  `(${HAS_OWN} ? ${isAsStated(OWN_QUESTIONS)} : ${isAsStated(paths.questions)})`,
  HAS_STATED_OPTIONS,
  any(
    `!${stated('field')}.isString()`,
    `(${STORED_STAMP}.isNumber() ? ${STORED_STAMP}.val() : 0) === ${stated('replaces')}.val()`,
  ),
);

const REOPENED_AT = "data.parent().child('reopenedAt')";

const SUBMISSION_BASIS = all(
  ...['description', 'section', 'options'].map((name) => `!${stated(name)}.exists()`),
  `${stated('until')}.isNumber()`,
  `now <= ${stated('until')}.val()`,
  any(`!${REOPENED_AT}.isNumber()`, `${REOPENED_AT}.val() <= ${stated('at')}.val()`),
);

/** A description or a section has to equal the office's own text, which limits its length. */
const IS_PART_OF_BASIS = any(
  all('$part.matches(/^(at|replaces|until)$/)', 'newData.isNumber()'),
  all('$part.matches(/^(question|fieldname|field|type)$/)', isTextUpTo(KEY_LIMIT)),
  all('$part.matches(/^(section|description)$/)', 'newData.isString()'),
);

export const BASIS_HOLDS = any(SUBMISSION_BASIS, ANSWER_BASIS);

export const BASIS_PARTS: RuleNode = {
  options: { ...validated('newData.hasChildren()'), $option: validated(IS_STATED_OPTION) },
  $part: validated(IS_PART_OF_BASIS),
};

const FORMAT = stored(paths.surveyFormat(LABEL));
const IS_FIRST_FORMAT = any(`!${FORMAT}.exists()`, `${FORMAT}.val() === 1`);

/**
 * For an answer's stamp. An earlier release's page states no basis, so its answer is refused if it
 * was given before the field changed its question. That page shows no question of a later format, so
 * there it can only have shown the old one, whenever the answer was given.
 */
export function isForTodaysQuestion(record: string): string {
  const changedAt = stored(`${OWN}/${CHANGED_AT}/$field`);
  return any(
    `!${changedAt}.isNumber()`,
    all(IS_FIRST_FORMAT, `newData.val() >= ${changedAt}.val()`),
    `newData.val() === ${record}.child('${BASIS}/at').val()`,
  );
}

const PAUSE = stored(`${OWN}/${PAUSED_AT}`);

export const IS_NOT_PAUSED = any(`!${PAUSE}.isNumber()`, `now > ${PAUSE}.val() + ${LONGEST_PAUSE}`);
