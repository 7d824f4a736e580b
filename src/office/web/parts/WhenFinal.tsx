import { Alert, Button } from 'antd';
import { Fragment, useState, type ReactNode } from 'react';
import { phasesOf, type Phase } from '../../core/survey/timing';
import { useQuery } from '../useTask';
import { TaskStatus } from './TaskStatus';

const REASONS: Partial<Record<Phase, string>> = {
  extension: 'A student has been given more time.',
  grace: 'Answers given offline can still arrive.',
};

interface Props {
  /** The words of the button that shows answers which can still change. */
  anyway: string;
  /** Unless `provisional`, it must show only the modules that have finished. */
  children: (provisional: boolean) => ReactNode;
}

const PROVISIONAL =
  'is provisional. Comparing it with a later version can show what one student answered, so do not pass it on.';

/** Asks before it shows answers that can still change. */
export function WhenFinal({ anyway, children }: Props) {
  const state = useQuery('describeState');
  const [accepted, setAccepted] = useState(false);
  if (!state.result) return <TaskStatus task={state} />;
  const { phase } = state.result;
  if (phase === 'final') return children(false);
  if (accepted) return <Fragment key="provisional">{children(true)}</Fragment>;
  const button = (
    <div>
      <Button onClick={() => setAccepted(true)}>{anyway}</Button>
    </div>
  );
  if (phasesOf(state.result).includes('final')) {
    return (
      <>
        <details className="on-screen">
          <summary>Only the modules that have finished are shown</summary>
          <div className="stack">
            <p>What you would see of the others {PROVISIONAL}</p>
            {button}
          </div>
        </details>
        {children(false)}
      </>
    );
  }
  return (
    <>
      <Alert
        type="warning"
        title={REASONS[phase] ?? 'The survey has not closed.'}
        description={`What you would see now ${PROVISIONAL}`}
      />
      {button}
    </>
  );
}
