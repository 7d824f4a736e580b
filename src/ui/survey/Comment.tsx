import { useId, useState } from 'react';
import { COMMENT_LIMIT } from '../../domain/questionnaire';
import { commentTyped, typingEnded } from '../../store/outbox/slice';
import { useDispatch } from '../hooks';
import { useT } from '../translator';
import { useAnswer, type FieldProps } from './field';
import { fitComment } from './fitComment';
import { LecturerName } from './LecturerName';
import { useWords } from './useWords';

export function Comment(props: FieldProps) {
  const t = useT();

  const { module, question, disabled } = props;
  const words = useWords();
  const dispatch = useDispatch();
  const id = useId();
  const answer = useAnswer(props);
  const text = typeof answer === 'string' ? answer : '';
  const [wasCut, setWasCut] = useState(false);
  /** An input method may pass the limit until it has finished: "nihao" becomes two characters. */
  const [composition, setComposition] = useState<string | null>(null);

  function edit(box: HTMLTextAreaElement, isComposing: boolean) {
    const { value: edited, selectionEnd } = box;
    const value = fitComment(text, edited, selectionEnd);
    const isCut = value !== edited;
    setWasCut(isCut);
    setComposition(isCut && isComposing ? edited : null);
    if (isCut && !isComposing) {
      // If React put the text in, the caret would jump to the end.
      const caret = Math.max(selectionEnd - (edited.length - value.length), 0);
      box.value = value;
      box.setSelectionRange(caret, caret);
    }
    if (value !== text) dispatch(commentTyped({ module, field: question.field, value }));
  }

  return (
    <div className="comment">
      <label htmlFor={id}>
        <span {...words.of(question, 'description')} />
        <LecturerName lecturer={question.lecturer} />
      </label>
      <textarea
        id={id}
        rows={4}
        dir={text ? 'auto' : undefined}
        // Keeps the browser from saving the text for Back, and so for the next person.
        autoComplete="off"
        aria-describedby={`${id}-count`}
        data-stop
        disabled={disabled}
        value={composition ?? text}
        onChange={({ target, nativeEvent }) =>
          edit(target, nativeEvent instanceof InputEvent && nativeEvent.isComposing)
        }
        onCompositionEnd={({ currentTarget }) => edit(currentTarget, false)}
        onBlur={() => dispatch(typingEnded())}
      />
      <p id={`${id}-count`} className="quiet comment-count">
        <span aria-live="polite">
          {(wasCut || text.length >= COMMENT_LIMIT) && `${t('You have reached the limit.')} `}
        </span>
        <span dir="ltr">{`${text.length} / ${COMMENT_LIMIT}`}</span>
      </p>
    </div>
  );
}
