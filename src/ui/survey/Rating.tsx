import { useRef, type KeyboardEvent } from 'react';
import { SCALE, statementOf } from '../../domain/questionnaire';
import { isRating } from '../../domain/record';
import { ratingChosen } from '../../store/outbox/slice';
import { useDispatch } from '../hooks';
import { useAnswer, type FieldProps } from './field';
import { focusNextStop, focusStop } from './focus';

const CLEARED = 0;

export function Rating(props: FieldProps) {
  const { module, question, disabled } = props;
  const field = question.fieldname;
  const dispatch = useDispatch();
  const answer = useAnswer(props);
  const group = useRef<HTMLFieldSetElement>(null);

  function choose(value: number) {
    if (value !== (answer ?? CLEARED)) dispatch(ratingChosen({ module, field, value }));
  }

  function clear() {
    if (group.current) focusStop(group.current); // The button is about to be hidden.
    choose(CLEARED);
  }

  function onKeyDown(event: KeyboardEvent<HTMLElement>) {
    const modified = event.ctrlKey || event.metaKey || event.altKey;
    if (modified || !/^[0-5]$/.test(event.key)) return;
    event.preventDefault();
    if (event.repeat) return; // A key held down must not rate the whole module.
    if (event.key === '0') {
      clear();
    } else {
      choose(Number(event.key));
      focusNextStop(event.currentTarget);
    }
  }

  return (
    <fieldset
      ref={group}
      className="rating"
      name={field}
      disabled={disabled}
      data-stop
      onKeyDown={onKeyDown}
    >
      <legend>{statementOf(question)}</legend>
      {SCALE.map((words, index) => (
        <label key={words}>
          <input
            type="radio"
            name={`rating-${field}`}
            value={index + 1}
            autoComplete="off"
            checked={answer === index + 1}
            onChange={() => choose(index + 1)}
          />
          <span>{words}</span>
        </label>
      ))}
      {isRating(answer) && !disabled && (
        <button
          type="button"
          className="clear"
          aria-label={`Clear rating ${question.item}`}
          onClick={clear}
        >
          Clear
        </button>
      )}
    </fieldset>
  );
}
