import { useId } from 'react';
import { COMMENT_LIMIT } from '../../domain/questionnaire';
import { commentTyped, typingEnded } from '../../store/outbox/slice';
import { useDispatch } from '../hooks';
import { useAnswer, type FieldProps } from './field';

export function Comment(props: FieldProps) {
  const { module, question, disabled } = props;
  const dispatch = useDispatch();
  const id = useId();
  const answer = useAnswer(props);
  const text = typeof answer === 'string' ? answer : '';
  const isFull = text.length >= COMMENT_LIMIT;

  return (
    <div className="comment">
      <label htmlFor={id}>{question.description}</label>
      <textarea
        id={id}
        rows={4}
        dir="auto"
        maxLength={COMMENT_LIMIT}
        // Keeps the browser from saving the text for Back, and so for the next person.
        autoComplete="off"
        aria-describedby={`${id}-count`}
        data-stop
        disabled={disabled}
        value={text}
        onChange={({ target }) => {
          const value = target.value.slice(0, COMMENT_LIMIT); // Some phone keyboards ignore maxLength.
          dispatch(commentTyped({ module, field: question.fieldname, value }));
        }}
        onBlur={() => dispatch(typingEnded())}
      />
      <p id={`${id}-count`} className="quiet comment-count">
        <span aria-live="polite">{isFull && 'You have reached the limit. '}</span>
        {`${text.length} / ${COMMENT_LIMIT}`}
      </p>
    </div>
  );
}
