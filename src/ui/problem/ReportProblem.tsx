import { createContext, use, useState, type ReactNode } from 'react';
import type { Step } from '../../store/problem/recentActions';

export const RecentActions = createContext<Step[]>([]);

/** The dialog is fetched on demand, or from the offline cache. */
export function ReportProblem() {
  const steps = use(RecentActions);
  const [shown, show] = useState<ReactNode>(null);
  const open = () =>
    import(/* webpackChunkName: "problem" */ './ProblemDialog').then(
      ({ ProblemDialog }) => show(<ProblemDialog steps={steps} close={() => show(null)} />),
      () => show(<span role="alert">That needs a connection.</span>),
    );
  return (
    <>
      <button type="button" className="link" onClick={() => void open()}>
        Report a problem
      </button>
      {shown}
    </>
  );
}
