import { Alert, Button } from 'antd';
import { useState, type ReactNode } from 'react';
import type { Phase } from '../../core/survey/timing';
import { useQuery } from '../useTask';
import { TaskStatus } from './TaskStatus';

const REASONS: Partial<Record<Phase, string>> = {
  extension: 'A student has been given more time.',
  grace: 'Answers given offline can still arrive.',
};

interface Props {
  /** The words of the button that shows the children all the same. */
  anyway: string;
  children: ReactNode;
}

/** Asks before it shows answers that can still change. */
export function WhenFinal({ anyway, children }: Props) {
  const state = useQuery('describeState');
  const [accepted, setAccepted] = useState(false);
  if (!state.result) return <TaskStatus task={state} />;
  const { phase } = state.result;
  if (phase === 'final' || accepted) return children;
  return (
    <>
      <Alert
        type="warning"
        title={REASONS[phase] ?? 'The survey has not closed.'}
        description="What you would see now is provisional. Comparing it with a later version can show what one student answered, so do not pass it on."
      />
      <div>
        <Button onClick={() => setAccepted(true)}>{anyway}</Button>
      </div>
    </>
  );
}
