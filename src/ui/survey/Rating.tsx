import { useId, useRef, type CSSProperties } from 'react';
import { NOT_APPLICABLE, statementOf } from '../../domain/questionnaire';
import { isRated } from '../../domain/record';
import { ratingChosen } from '../../store/outbox/slice';
import { useDispatch } from '../hooks';
import { useT } from '../translator';
import { shortName } from '../words';
import { useAnswer, type FieldProps } from './field';
import { focusStop } from './focus';
import { LecturerName } from './LecturerName';
import { layoutOf, takesDigits } from './optionLayout';
import { useWords, type Text } from './useWords';

const CLEARED = 0;

/** Any question that has options. `underScale`: its section's heading has their words. */
export function Rating(props: FieldProps & { underScale: boolean }) {
  const { module, question, disabled, underScale } = props;
  const { field } = question;
  const t = useT();
  const words = useWords();
  const options = words.optionsOf(question);
  /** Its own options, in the words that are shown. */
  const labels = question.options && options.map(({ children }) => children);
  const statement = words.of(question, 'description');
  const dispatch = useDispatch();
  const answer = useAnswer(props);
  const name = useId();
  const group = useRef<HTMLFieldSetElement>(null);
  const choose = (value: number) => dispatch(ratingChosen({ module, field, value }));

  function clear() {
    if (group.current) focusStop(group.current); // The button is about to be hidden.
    choose(CLEARED);
  }

  const option = (value: number, text: Text, className?: string) => (
    <label key={value} className={className}>
      <input
        type="radio"
        name={name}
        value={value}
        autoComplete="off"
        checked={answer === value}
        onChange={() => choose(value)}
        // Choosing it again counts: another device may have changed it while this was offline.
        onClick={() => answer === value && choose(value)}
      />
      <span {...text} />
    </label>
  );

  return (
    <fieldset
      ref={group}
      className={`rating ${underScale ? 'under-scale' : `in-${layoutOf({ ...question, options: labels })}`}`}
      style={question.options && ({ '--count': options.length } as CSSProperties)}
      name={field}
      disabled={disabled}
      data-stop
      data-no-digits={labels && !takesDigits(labels) ? '' : undefined}
    >
      <legend>
        <span>
          <span {...statement}>
            {statementOf({ ...question, description: statement.children })}
          </span>
          <LecturerName lecturer={question.lecturer} />
        </span>
      </legend>
      {options.map((text, index) => option(index + 1, text))}
      {question.notApplicable &&
        option(NOT_APPLICABLE, words.notApplicableOf(question), 'not-applicable')}
      {isRated(answer) && !disabled && (
        <button
          type="button"
          className="clear"
          aria-label={t('Clear rating {statement}', { statement: shortName(question) })}
          onClick={clear}
        >
          {t('Clear')}
        </button>
      )}
    </fieldset>
  );
}
