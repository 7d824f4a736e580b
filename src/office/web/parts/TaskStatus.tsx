import { Alert, Button, Progress, Spin } from 'antd';
import type { ReactNode } from 'react';
import { describeProgress, doneIn } from '../../core/database/progress';
import type { TaskState } from '../useTask';

interface Props {
  task: TaskState & { reload?: () => void };
  /** Shown while the task runs. */
  doing?: string;
  /** Shown once the server has acknowledged all of it. */
  done?: ReactNode;
}

function Running({ task: { progress }, doing = 'Loading' }: Props) {
  return (
    <div className="running">
      <Spin size="small" />
      <span role="status">{doing}…</span>
      {progress && <span className="quiet">{describeProgress(progress)}</span>}
      {progress && progress.step !== 'read' && (
        <Progress
          aria-label={doing}
          showInfo={false}
          status="normal"
          percent={(100 * doneIn(progress)) / progress.total}
        />
      )}
    </div>
  );
}

/** A task's progress, warnings, failure or success. A failed query can be tried again. */
export function TaskStatus(props: Props) {
  const { status, warnings, error, reload } = props.task;
  return (
    <>
      {status === 'running' && <Running {...props} />}
      {warnings.map((warning) => (
        <Alert key={warning} type="warning" title={warning} />
      ))}
      {status === 'failed' && (
        <Alert
          type="error"
          title={<span className="lines">{error}</span>}
          action={reload && <Button onClick={reload}>Try again</Button>}
        />
      )}
      {status === 'done' && props.done && <Alert type="success" role="status" title={props.done} />}
    </>
  );
}
