import { useId, useRef } from 'react';
import { NOT_APPLICABLE, statementOf } from '../../domain/questionnaire';
import { isRated } from '../../domain/record';
import { ratingChosen } from '../../store/outbox/slice';
import { useDispatch, useSelector } from '../hooks';
import { NOT_APPLICABLE_LABEL, shortName } from '../words';
import { useAnswer, type FieldProps } from './field';
import { focusStop } from './focus';
import { LecturerName } from './LecturerName';

const CLEARED = 0;

export function Rating(props: FieldProps) {
  const { module, question, disabled } = props;
  const { field } = question;
  const scale = useSelector((state) => state.settings.scale);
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
    <fieldset ref={group} className="rating" name={field} disabled={disabled} data-stop>
      <legend>
        <span>
          {statementOf(question)}
          <LecturerName lecturer={question.lecturer} />
        </span>
      </legend>
      {scale.map((words, index) => option(index + 1, words))}
      {question.notApplicable && option(NOT_APPLICABLE, NOT_APPLICABLE_LABEL, 'not-applicable')}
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
