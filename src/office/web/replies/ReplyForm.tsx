import { Alert, Button, Input } from 'antd';
import { useId } from 'react';
import { REPLY_LIMIT, type Summary } from '../../../domain/summary';
import type { NewReply } from '../../core/release/summaries/reader';
import type { Reply } from '../../core/release/summaries/reply';
import { counted, dayInWords, formatNumber, timeInWords } from '../../text/words';
import { TaskStatus } from '../parts/TaskStatus';
import { useSession } from '../session/session';
import { useTask } from '../useTask';
import { SummaryText, titleOf } from './SummaryText';

interface Props {
  label: string;
  summary: Summary;
  reply: Reply;
  draft: NewReply | undefined;
  onDraft: (draft: NewReply | undefined) => void;
  /** Reads the replies again, and gives this one's text. Null if that fails. */
  reread: () => Promise<string | null>;
}

/** One module's summary, and the box in which its lecturer replies. */
export function ReplyForm({ label, summary, reply, draft, onDraft, reread }: Props) {
  const { settings } = useSession();
  const sending = useTask('sendReply');
  const id = useId();
  const { sent, withdrawnAt } = reply;
  const stored = sent?.text ?? '';
  const text = draft?.text ?? stored;
  const over = text.trim().length - REPLY_LIMIT;

  function edit(typed: string) {
    sending.reset();
    const replaces = draft?.replaces ?? stored;
    onDraft(typed === stored ? undefined : { label, code: summary.code, text: typed, replaces });
  }

  /** The draft stays until the page has read it back from the server. */
  async function send() {
    if (!draft || sending.running || over > 0) return;
    await sending.run(draft);
    const now = await reread();
    if (now === null) return;
    const isStored = now === draft.text.trim();
    if (isStored) sending.reset();
    onDraft(isStored ? undefined : { ...draft, replaces: now });
  }

  const standing = sent
    ? `Students can read the reply that you sent on ${timeInWords(sent.at, settings)}.`
    : 'Students see no reply from you.';
  const unsent = `What is in the box is not sent, and is lost if you sign out or are away for ${counted(settings.idleMinutes, 'minute')}.`;
  return (
    <section className="stack reply-form" aria-labelledby={`${id}-title`}>
      <h3 id={`${id}-title`}>{titleOf(summary)}</h3>
      <SummaryText summary={summary} />
      <div className="stack">
        {withdrawnAt && !sent && (
          <Alert
            type="warning"
            title={`The ${settings.divisionName} withdrew your reply on ${dayInWords(withdrawnAt, settings)}. Ask them why before you write another.`}
          />
        )}
        <div className="field">
          <label htmlFor={id}>What will change in {summary.code}?</label>
          <Input.TextArea
            {...{ id, value: text, rows: 5, dir: 'auto', autoComplete: 'off' }}
            aria-describedby={`${id}-limit`}
            aria-invalid={over > 0}
            status={over > 0 ? 'error' : undefined}
            readOnly={sending.running}
            onChange={({ target }) => edit(target.value)}
          />
          <span id={`${id}-limit`} className="quiet">
            {formatNumber(text.trim().length)} of at most {formatNumber(REPLY_LIMIT)} characters
          </span>
        </div>
        {over > 0 && <Alert type="error" title={`Shorten it by ${counted(over, 'character')}.`} />}
        <TaskStatus task={sending} doing="Sending" />
        <p role="status">
          {sending.status === 'done' ? 'Sent.' : `${standing} ${draft ? unsent : ''}`}
        </p>
        <div className="row">
          <Button type="primary" disabled={!draft || over > 0} onClick={() => void send()}>
            {sent && !text.trim() ? 'Remove my reply' : 'Send to students'}
          </Button>
          {draft && sent && <Button onClick={() => edit(stored)}>Undo my changes</Button>}
        </div>
      </div>
    </section>
  );
}
