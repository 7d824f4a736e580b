/** How a question's options are laid out, and which keys choose them. */
import type { Question } from '../../domain/questionnaire';

/** Whether one heading can stand for the options of all these questions, on a wide screen. */
export const shareTheScale = (questions: Question[]): boolean =>
  questions.every(({ options, notApplicableLabel }) => !options && !notApplicableLabel);

/** In Latin letters. A Chinese, Japanese or Korean character is as wide as two. */
const widthOf = (text: string) => text.replace(/[\u3000-\ud7ff]/g, '..').length;

/**
 * `points`: numbers or the like, side by side on any screen. `columns`: side by side from the width
 * of a phone. `wide`: side by side on a wide screen only. `lines`: always one to a line.
 */
export function layoutOf({ type, options }: Question): 'points' | 'columns' | 'wide' | 'lines' {
  if (!options) return 'columns';
  const longest = (texts: string[]) => Math.max(...texts.map(widthOf));
  const [label, word] = [longest(options), longest(options.flatMap((text) => text.split(' ')))];
  if (label <= 3) return 'points';
  if (options.length <= 5 && label <= 26 && word * options.length <= 45) return 'columns';
  return type !== 'choice' && label <= 32 && word * options.length <= 110 ? 'wide' : 'lines';
}

/**
 * Whether a digit can only mean the option at that position. It cannot among ten or more, where
 * "10" begins with a 1, nor where an option's words have another number, as on a scale from 0.
 */
export const takesDigits = (options: readonly string[]): boolean =>
  options.length < 10 &&
  options.every(
    (words, index) => words.match(/\d+/g)?.every((n) => Number(n) === index + 1) ?? true,
  );
