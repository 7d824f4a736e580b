import { Button, Input } from 'antd';
import { useState, type KeyboardEvent } from 'react';
import type { Comment } from '../../../core/results/screening/comments';
import { replaceFlagged } from './CommentText';

interface Props {
  comment: Comment;
  onSave: (text: string) => void;
  onCancel: () => void;
}

/** It begins with the earlier redaction, or else with the flagged pieces already taken out. */
export function Redaction({ comment, onSave, onCancel }: Props) {
  const { decision } = comment;
  const [text, setText] = useState(
    decision?.decision === 'redact'
      ? decision.text
      : replaceFlagged(comment, () => '[removed]').join(''),
  );
  function onKeyDown({ key, ctrlKey, metaKey }: KeyboardEvent) {
    if (key === 'Escape') onCancel();
    if (key === 'Enter' && (ctrlKey || metaKey)) onSave(text.trim());
  }
  return (
    <div className="stack" onKeyDown={onKeyDown}>
      <label className="field">
        What readers will see
        {/* Some browsers send what they spell-check to their makers. */}
        <Input.TextArea
          autoFocus
          autoComplete="off"
          spellCheck={false}
          dir="auto"
          rows={5}
          value={text}
          onChange={({ target }) => setText(target.value)}
        />
      </label>
      <div className="row">
        <Button type="primary" onClick={() => onSave(text.trim())}>
          Save <kbd aria-hidden>Ctrl+Enter</kbd>
        </Button>
        <Button onClick={onCancel}>
          Cancel <kbd aria-hidden>Esc</kbd>
        </Button>
      </div>
    </div>
  );
}
