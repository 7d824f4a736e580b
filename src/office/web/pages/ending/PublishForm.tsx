import { Alert, Button, Checkbox } from 'antd';
import { useState } from 'react';
import { ANSWERS_CHANGED } from '../../../core/release/answers';
import { readersInWords } from '../../../core/release/publication/readers';
import { counted } from '../../../text/words';
import { PageLink } from '../../parts/PageLink';
import { TaskStatus } from '../../parts/TaskStatus';
import { useQuery } from '../../useTask';
import { Warnings } from './Lines';

/** Says who will get reports and what is amiss, above the button that publishes them. */
export function PublishForm({ onPublish }: { onPublish: (allowChangedFigures: boolean) => void }) {
  const preview = useQuery('previewPublication');
  const [isAccepted, setAccepted] = useState(false);
  if (!preview.result) return <TaskStatus task={preview} doing="Reading the results" />;
  const { modules, waiting, warnings, answersChanged } = preview.result;
  return (
    <>
      <p>
        {readersInWords(preview.result)} will get reports
        {waiting && ` of ${counted(modules, 'finished module')}`}. You can{' '}
        <PageLink to="comments">screen the comments</PageLink> and{' '}
        <PageLink to="results">read the reports</PageLink> first, and take them back afterwards.
      </p>
      {preview.result.summaries > 0 && (
        <p>
          Every student will be able to read a summary of{' '}
          {counted(preview.result.summaries, 'module')}, with no comment and no rating in it.
          Lecturers can then reply.
        </p>
      )}
      {waiting && <Alert type="info" title={waiting} />}
      <Warnings lines={[...preview.warnings, ...warnings]} />
      {answersChanged && (
        <>
          <Alert type="error" title={ANSWERS_CHANGED} />
          <Checkbox checked={isAccepted} onChange={({ target }) => setAccepted(target.checked)}>
            Publish the changed results all the same
          </Checkbox>
        </>
      )}
      <div>
        <Button
          type="primary"
          disabled={answersChanged && !isAccepted}
          onClick={() => onPublish(isAccepted)}
        >
          Publish the results
        </Button>
      </div>
    </>
  );
}
