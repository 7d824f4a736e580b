import { Button } from 'antd';
import { useEffect, useRef, useState, type KeyboardEvent } from 'react';
import type { Comment } from '../../../core/results/screening/comments';
import type { Decision } from '../../../core/results/screening/decisions';
import { formatNumber } from '../../../text/words';
import './comments.css';
import { CommentText } from './CommentText';
import { Redaction } from './Redaction';
import { useDoublePress } from './useDoublePress';

interface Props {
  comment: Comment;
  index: number;
  found: number;
  isBusy: boolean;
  onMove: (by: number) => void;
  /** Gives whether the server has the decision. */
  onDecide: (seen: Comment, decision: Decision) => Promise<boolean>;
}

const ACTIONS = [
  { name: 'Keep', key: 'K', shown: 'K' },
  { name: 'Redact', key: 'R', shown: 'R' },
  { name: 'Withhold', key: 'W', shown: 'W' },
  { name: 'Previous', key: 'ArrowLeft', shown: '←' },
  { name: 'Next', key: 'ArrowRight', shown: '→' },
] as const;

export function CommentCard({ comment, index, found, isBusy, onMove, onDecide }: Props) {
  const card = useRef<HTMLElement>(null);
  const isSecondHalf = useDoublePress();
  const [editedId, setEditedId] = useState('');
  const isEditing = editedId === comment.id;
  // The keys work while the focus is in the card. The search box keeps it for as long as it has it.
  useEffect(() => {
    if (!(document.activeElement instanceof HTMLInputElement))
      card.current?.focus({ preventScroll: true });
  }, []);

  function stopEditing() {
    card.current?.focus();
    setEditedId('');
  }
  async function decide(decision: Decision) {
    if (!isBusy && (await onDecide(comment, decision))) stopEditing();
  }

  function act(name: (typeof ACTIONS)[number]['name']) {
    if (isBusy) return;
    if (name === 'Redact') setEditedId(comment.id);
    else if (name === 'Previous' || name === 'Next') onMove(name === 'Next' ? 1 : -1);
    else if (!isSecondHalf(name, JSON.stringify(comment)))
      void decide({ decision: name === 'Keep' ? 'keep' : 'withhold' });
  }

  function onKeyDown(event: KeyboardEvent) {
    const action = ACTIONS.find(({ key }) => key.toLowerCase() === event.key.toLowerCase());
    if (!action || isEditing || event.ctrlKey || event.metaKey || event.altKey) return;
    event.preventDefault();
    if (!event.repeat) act(action.name);
  }

  return (
    <section
      className="panel stack"
      aria-label="Comment"
      tabIndex={0}
      ref={card}
      onKeyDown={onKeyDown}
    >
      {!isEditing && (
        <div className="row">
          {ACTIONS.map(({ name, key, shown }) => (
            <Button
              key={key}
              aria-keyshortcuts={key}
              aria-disabled={isBusy}
              onClick={() => act(name)}
            >
              {name} <kbd aria-hidden>{shown}</kbd>
            </Button>
          ))}
        </div>
      )}
      <div className="stack" aria-live="polite" aria-atomic>
        <p className="quiet">
          Comment {formatNumber(index + 1)} of {formatNumber(found)}
        </p>
        <CommentText comment={comment} />
      </div>
      {isEditing && (
        <Redaction
          comment={comment}
          onSave={(text) => void decide({ decision: 'redact', text })}
          onCancel={stopEditing}
        />
      )}
    </section>
  );
}
