/** Keeps an answer from being stored under another question than the one that it was given to. */
import { paths } from '../../domain/paths';
import { CHANGED_AT, LONGEST_PAUSE, PAUSED_AT } from '../../domain/pause';
import { BASIS } from '../../domain/questionnaire';
import { all, any, stored } from '../ruleSyntax';
import { isTextUpTo, LABEL } from './common';

const OWN = paths.questionnaire(LABEL);
/** The longest key that Firebase allows. */
const KEY_LIMIT = 768;

const stated = (name: string) => `newData.child('${name}')`;

/** Whether the question under the stated key in this list has what the basis states of it. */
function isAsStated(list: string): string {
  const question = `${stored(list)}.child(${stated('question')}.val())`;
  const agrees = (name: string) =>
    `${question}.child('${name}').val() + '' === ${stated(name)}.val()`;
  return all(
    `${question}.exists()`,
    agrees('fieldname'),
    agrees('description'),
    any(`!${stated('section')}.exists()`, agrees('section')),
  );
}

const HAS_OWN = `${stored(`${OWN}/${paths.questionKeys}`)}.exists()`;
const STORED_STAMP = `data.parent().child('editedAt').child(${stated('field')}.val())`;

const ANSWER_BASIS = all(
  `${stated('question')}.isString()`,
  `(${HAS_OWN} ? ${isAsStated(`${OWN}/${paths.questions}`)} : ${isAsStated(paths.questions)})`,
  any(
    `!${stated('field')}.isString()`,
    `(${STORED_STAMP}.isNumber() ? ${STORED_STAMP}.val() : 0) === ${stated('replaces')}.val()`,
  ),
);

const REOPENED_AT = "data.parent().child('reopenedAt')";

const SUBMISSION_BASIS = all(
  `!${stated('description')}.exists() && !${stated('section')}.exists()`,
  `${stated('until')}.isNumber()`,
  `now <= ${stated('until')}.val()`,
  any(`!${REOPENED_AT}.isNumber()`, `${REOPENED_AT}.val() <= ${stated('at')}.val()`),
);

export const BASIS_HOLDS = any(SUBMISSION_BASIS, ANSWER_BASIS);

/** A description or a section has to equal the office's own text, which limits its length. */
export const IS_PART_OF_BASIS = any(
  all('$part.matches(/^(at|replaces|until)$/)', 'newData.isNumber()'),
  all('$part.matches(/^(question|fieldname|field)$/)', isTextUpTo(KEY_LIMIT)),
  all('$part.matches(/^(section|description)$/)', 'newData.isString()'),
);

/**
 * For an answer's stamp. An earlier release's page states no basis, so its answer is refused if it
 * was given before the field changed its question.
 */
export function isForTodaysQuestion(record: string): string {
  const changedAt = stored(`${OWN}/${CHANGED_AT}/$field`);
  return any(
    `!${changedAt}.isNumber()`,
    `newData.val() >= ${changedAt}.val()`,
    `newData.val() === ${record}.child('${BASIS}/at').val()`,
  );
}

const PAUSE = stored(`${OWN}/${PAUSED_AT}`);

export const IS_NOT_PAUSED = any(`!${PAUSE}.isNumber()`, `now > ${PAUSE}.val() + ${LONGEST_PAUSE}`);
