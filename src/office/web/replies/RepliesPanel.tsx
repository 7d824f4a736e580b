import { Button, Modal } from 'antd';
import { useState } from 'react';
import type { ReplyRow } from '../../core/release/summaries/reply';
import { Outcome } from '../pages/ending/Outcome';
import { Panel } from '../parts/Page';
import { TaskStatus } from '../parts/TaskStatus';
import { useQuery, useTask } from '../useTask';
import { ReplyTable } from './ReplyTable';

/** On the page Publish: who has replied, and withdrawing a reply. */
export function RepliesPanel({ isPublished }: { isPublished: boolean }) {
  const listing = useQuery('listReplies');
  const withdrawing = useTask('withdrawReply');
  const [chosen, choose] = useState<ReplyRow | null>(null);
  const rows = listing.result ?? [];
  if (!isPublished && rows.length === 0 && listing.status !== 'failed') return null;

  function withdraw() {
    if (chosen) void withdrawing.run(chosen).then(listing.reload);
    choose(null);
  }

  const action = (row: ReplyRow) => (
    <Button
      danger
      aria-label={`Withdraw the reply by ${row.lecturer} on ${row.code}`}
      onClick={() => choose(row)}
    >
      Withdraw
    </Button>
  );
  return (
    <Panel
      title="Replies to students"
      lead={
        isPublished
          ? "Every student can read each module's summary, and a lecturer's reply as soon as it is sent."
          : 'Students see no summary or reply now. These replies return when you publish again.'
      }
    >
      <Outcome
        task={withdrawing}
        doing="Withdrawing"
        done="The reply is withdrawn. Its lecturer is told so at /results."
      />
      <TaskStatus task={listing} />
      {listing.result?.length === 0 && (
        <p>
          No lecturer has a summary to reply to. A withheld module gets none. If summaries were
          turned on after these results were published, publish again.
        </p>
      )}
      {rows.length > 0 && <ReplyTable {...{ rows, action }} />}
      <Modal
        open={chosen !== null}
        title="Withdraw this reply?"
        okText="Withdraw it"
        okButtonProps={{ danger: true, type: 'default' }}
        onOk={withdraw}
        onCancel={() => choose(null)}
      >
        {chosen &&
          `The reply by ${chosen.lecturer} on ${chosen.code} is deleted for good. They are told that it was withdrawn, but not why, and may write another.`}
      </Modal>
    </Panel>
  );
}
