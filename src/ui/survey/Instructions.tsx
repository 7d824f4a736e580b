import type { Translator } from '../../domain/language';
import type { Question } from '../../domain/questionnaire';
import { useT } from '../translator';
import { shareTheScale, takesDigits } from './optionLayout';
import { useWords, type Words } from './useWords';

function keyHints(t: Translator, words: Words, questions: Question[]) {
  if (shareTheScale(questions)) {
    const offering = questions.find((q) => q.notApplicable);
    return [
      t('With a keyboard, press 1 to 5 to rate a statement and move on, or 0 to clear it.'),
      offering &&
        t('Press 6 for “{option}”.', { option: words.notApplicableOf(offering).children }),
    ];
  }
  return [
    t('With a keyboard, press 1 for the first option, 2 for the second and so on, or 0 to clear.'),
    questions.some((q) => q.options && !takesDigits(words.labelsOf(q))) &&
      t(
        'Where the options have numbers of their own, or there are ten or more, use the arrow keys and Space.',
      ),
  ];
}

/** `questions` are those that the module asks. */
export function Instructions({ questions }: { questions: Question[] }) {
  const t = useT();
  const words = useWords();
  return (
    <>
      <p className="intro">
        {questions.some(({ options }) => options)
          ? t(
              'Below is a list of questions on various aspects of this module. For each, please tick the answer that fits best.',
            )
          : t(
              'Below is a list of statements on various aspects of this module. For each statement, please indicate the extent you agree or disagree with the statements by ticking the appropriate box.',
            )}
      </p>
      <p className="quiet key-hint">{keyHints(t, words, questions).filter(Boolean).join(' ')}</p>
    </>
  );
}
