import { Alert, Button, Input, Modal, type ModalFuncProps } from 'antd';
import { useCallback, useEffect, useState } from 'react';
import type { Comment } from '../../core/results/screening/comments';
import type { Decision } from '../../core/results/screening/decisions';
import { counted, formatNumber } from '../../text/words';
import { IfPublished } from '../parts/IfPublished';
import { Page } from '../parts/Page';
import { PageLink } from '../parts/PageLink';
import { TaskStatus } from '../parts/TaskStatus';
import { WhenFinal } from '../parts/WhenFinal';
import { useSurvey } from '../session/session';
import { useRunner, useTask, type ResultOf } from '../useTask';
import type { Place } from '../worker/tasks';
import { CommentCard } from './comments/CommentCard';

function Tally({ total, undecided, flagged, canPublish }: ResultOf<'showComment'>) {
  if (undecided === 0) {
    const next = canPublish && (
      <>
        Next: <PageLink to="publish">publish the results</PageLink>.
      </>
    );
    return <Alert type="success" role="status" title={<>Every comment has a decision. {next}</>} />;
  }
  return (
    <p>
      <b>{formatNumber(undecided)}</b> of {counted(total, 'comment')} still to decide.{' '}
      {flagged > 0 && `Those that may identify someone come first: ${formatNumber(flagged)} left.`}
    </p>
  );
}

const FOR_GOOD: ModalFuncProps = {
  title: 'Remove these words for good?',
  content: 'They leave the archive and the published reports at once, and cannot be brought back.',
  okText: 'Remove them',
  okButtonProps: { danger: true },
  focusable: { autoFocusButton: 'cancel' },
};

function Screening({ provisional }: { provisional: boolean }) {
  const { noun } = useSurvey();
  const [modal, question] = Modal.useModal();
  const shown = useRunner('showComment');
  const saving = useTask('decideComment');
  const [search, setSearch] = useState('');
  const { run: show, result } = shown;
  const run = useCallback(
    (place: Place, reread?: boolean) => show({ ...place, provisional }, reread),
    [show, provisional],
  );
  const open = () => void run({ search: '', index: 0, undecided: true }, true);
  useEffect(open, [run]);

  if (!result) return <TaskStatus task={{ ...shown, reload: open }} doing="Reading the comments" />;
  if (result.total === 0) return <p>There are no comments in the modules that have results.</p>;
  if (result.whyNot) return <p>{result.whyNot} Comments cannot be screened until that ends.</p>;
  const { comment, index, found, isForGood } = result;
  // A key that is pressed too early must not decide a comment that the officer has not seen.
  const isBusy = saving.running || shown.running;

  function move(by: number) {
    saving.reset();
    void run({ search, index: index + by });
  }
  async function decide(seen: Comment, decision: Decision) {
    if (isForGood && decision.decision !== 'keep' && !(await modal.confirm(FOR_GOOD))) return false;
    const isSaved = (await saving.run(seen, decision)) !== null;
    await run({ search, index, undecided: isSaved });
    return isSaved;
  }

  return (
    <>
      <Tally {...result} />
      {isForGood ? (
        <Alert
          type="warning"
          title={`This ${noun} is closed, so words that you redact or withhold are removed for good.`}
        />
      ) : (
        <IfPublished change="a new decision" />
      )}
      <Input
        className="choice"
        type="search"
        autoComplete="off"
        aria-label="Search comments"
        placeholder="Search by words, module or lecturer"
        value={search}
        onChange={({ target: { value } }) => {
          setSearch(value);
          void run({ search: value, index: 0 });
        }}
      />
      {comment && (
        <CommentCard {...{ comment, index, found, isBusy }} onMove={move} onDecide={decide} />
      )}
      {found === 0 && <p role="status">No comments match.</p>}
      {/* A decided comment is shown only on request, so that one key too many cannot change it. */}
      {!comment && found > 0 && (
        <p className="row">
          {search && <span role="status">Every comment that matches has a decision.</span>}
          <Button onClick={() => void run({ search, index: 0 })}>Go through them again</Button>
        </p>
      )}
      <TaskStatus task={saving} doing="Saving" />
      {shown.status === 'failed' && !saving.error && <TaskStatus task={shown} />}
      {question}
    </>
  );
}

export const Comments = () => (
  <Page
    title="Screen comments"
    lead="Every report and export follows your decisions. A comment with no decision is shown as it was written."
  >
    <WhenFinal anyway="Show the comments so far">
      {(provisional) => <Screening provisional={provisional} />}
    </WhenFinal>
  </Page>
);
