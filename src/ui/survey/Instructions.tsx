import type { Question } from '../../domain/questionnaire';
import { notApplicableOf } from '../words';
import { shareTheScale, takesDigits } from './optionLayout';

const AGREEMENT =
  'Below is a list of statements on various aspects of this module. For each statement, please indicate the extent you agree or disagree with the statements by ticking the appropriate box.';
const ANY_OPTIONS =
  'Below is a list of questions on various aspects of this module. For each, please tick the answer that fits best.';

function keyHint(questions: Question[]): string {
  if (shareTheScale(questions)) {
    const six = questions.some((q) => q.notApplicable)
      ? ` Press 6 for “${notApplicableOf()}”.`
      : '';
    return `With a keyboard, press 1 to 5 to rate a statement and move on, or 0 to clear it.${six}`;
  }
  const arrows = questions.some(({ options }) => options && !takesDigits(options))
    ? ' Where the options have numbers of their own, or there are ten or more, use the arrow keys and Space.'
    : '';
  return `With a keyboard, press 1 for the first option, 2 for the second and so on, or 0 to clear.${arrows}`;
}

/** `questions` are those that the module asks. */
export const Instructions = ({ questions }: { questions: Question[] }) => (
  <>
    <p className="intro">{questions.some(({ options }) => options) ? ANY_OPTIONS : AGREEMENT}</p>
    <p className="quiet key-hint">{keyHint(questions)}</p>
  </>
);
