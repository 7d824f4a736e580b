/** The columns of a questions file that say how a question is answered. */
import type { Question } from '../../../../domain/questionnaire';
import { isQuestionType, QUESTION_TYPES } from '../../../../domain/questionTypes';
import { essence } from '../../../tables/header';

export type AnswerCells = Record<'type' | 'options' | 'notApplicable' | 'reversed', string>;

type Answering = Pick<
  Question,
  'type' | 'options' | 'notApplicable' | 'notApplicableLabel' | 'reversed'
>;

/** Any other text under "Not applicable" is shown to students, so these cover a spreadsheet's ways. */
const YES = /^(y|yes|true|on|1|x|✓|✔|ja|oui|notapplicable)$/;
const NO = /^(n|no|false|off|0|none|nil|null|nein|non|notoffered|[-–—]*)$/;

/** On a scale, one of these would be counted as its best or its worst point. */
const OFF_THE_SCALE = /^(na|notapplicable|doesnotapply|i?do(nt|not)know|noopinion|nobasis.*)$/;

export const labelsIn = (cell: string): string[] => cell.split('|').map((label) => label.trim());

/** Undefined for a cell that only says yes or no. */
export const notApplicableWordsIn = (cell: string): string | undefined =>
  NO.test(essence(cell)) || YES.test(essence(cell)) ? undefined : cell;

export function answeringIn(cells: AnswerCells, isCommentSection: boolean): Answering {
  const type = cells.type.toLowerCase();
  const notApplicableLabel = notApplicableWordsIn(cells.notApplicable);
  return {
    type: isQuestionType(type) ? type : isCommentSection ? 'text' : 'rating',
    ...(cells.options && { options: labelsIn(cells.options) }),
    ...(!NO.test(essence(cells.notApplicable)) && { notApplicable: true }),
    ...(notApplicableLabel && { notApplicableLabel }),
    ...(cells.reversed.toLowerCase() === 'yes' && { reversed: true }),
  };
}

function optionProblems({ type = 'rating', options = [], ...question }: Answering) {
  const offered = question.notApplicable ? [question.notApplicableLabel ?? 'Not applicable'] : [];
  const labels = [...options, ...offered].map((label) => label.toLowerCase());
  const repeated = options.find(
    (label, at) => label && labels.includes(label.toLowerCase(), at + 1),
  );
  const offScale = options.find((label) => OFF_THE_SCALE.test(essence(label)));
  const { tally } = QUESTION_TYPES[type];
  return [
    options.length === 1 && 'options are separated by a bar, as in "Yes | No"',
    options.includes('') && `option ${options.indexOf('') + 1} is blank`,
    repeated && `"${repeated}" is offered twice`,
    tally !== 'counts' &&
      offScale &&
      `the option "${offScale}" would count as a point of the scale. Put it under "Not applicable"`,
    tally === 'lean' &&
      options.length % 2 === 0 &&
      options.length > 0 &&
      `a bipolar question's middle option is the best, and ${options.length} options have no middle`,
  ];
}

/** What is wrong with a way of answering, apart from its number of options. */
export function answeringProblems(question: Answering) {
  const { type, options, notApplicable, reversed } = question;
  if (type === 'text') {
    const isRated = options ?? notApplicable ?? reversed;
    return [
      isRated && 'a text question cannot have options, be reversed or offer "Not applicable"',
    ];
  }
  return [
    ...optionProblems(question),
    reversed &&
      type !== 'rating' &&
      `only a rating can be reversed, as a ${type} question has no best end`,
  ];
}
