import { useId, useRef, type CSSProperties } from 'react';
import { NOT_APPLICABLE, statementOf } from '../../domain/questionnaire';
import { optionsOf } from '../../domain/questionTypes';
import { isRated } from '../../domain/record';
import { ratingChosen } from '../../store/outbox/slice';
import { useDispatch, useSelector } from '../hooks';
import { notApplicableOf, shortName } from '../words';
import { useAnswer, type FieldProps } from './field';
import { focusStop } from './focus';
import { LecturerName } from './LecturerName';
import { layoutOf, takesDigits } from './optionLayout';

const CLEARED = 0;

/** Any question that has options. `underScale`: its section's heading has their words. */
export function Rating(props: FieldProps & { underScale: boolean }) {
  const { module, question, disabled, underScale } = props;
  const { field } = question;
  const scale = useSelector((state) => state.settings.scale);
  const options = optionsOf(question, scale);
  const dispatch = useDispatch();
  const answer = useAnswer(props);
  const name = useId();
  const group = useRef<HTMLFieldSetElement>(null);
  const choose = (value: number) => dispatch(ratingChosen({ module, field, value }));

  function clear() {
    if (group.current) focusStop(group.current); // The button is about to be hidden.
    choose(CLEARED);
  }

  const option = (value: number, words: string, className?: string) => (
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
      <span>{words}</span>
    </label>
  );

  return (
    <fieldset
      ref={group}
      className={`rating ${underScale ? 'under-scale' : `in-${layoutOf(question)}`}`}
      style={question.options && ({ '--count': options.length } as CSSProperties)}
      name={field}
      disabled={disabled}
      data-stop
      data-no-digits={question.options && !takesDigits(options) ? '' : undefined}
    >
      <legend>
        <span>
          {statementOf(question)}
          <LecturerName lecturer={question.lecturer} />
        </span>
      </legend>
      {options.map((words, index) => option(index + 1, words))}
      {question.notApplicable &&
        option(NOT_APPLICABLE, notApplicableOf(question), 'not-applicable')}
      {isRated(answer) && !disabled && (
        <button
          type="button"
          className="clear"
          aria-label={`Clear rating ${shortName(question)}`}
          onClick={clear}
        >
          Clear
        </button>
      )}
    </fieldset>
  );
}
