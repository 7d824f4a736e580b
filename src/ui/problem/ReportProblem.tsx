import { createContext, use, useState, type ReactNode } from 'react';
import type { Step } from '../../store/problem/recentActions';
import { useT } from '../translator';

export const RecentActions = createContext<Step[]>([]);

function NeedsConnection() {
  const t = useT();
  return <span role="alert">{t('That needs a connection.')}</span>;
}

/** The dialog is fetched on demand, or from the offline cache. */
export function ReportProblem() {
  const t = useT();

  const steps = use(RecentActions);
  const [shown, show] = useState<ReactNode>(null);
  const open = () =>
    import(/* webpackChunkName: "problem" */ './ProblemDialog').then(
      ({ ProblemDialog }) => show(<ProblemDialog steps={steps} close={() => show(null)} />),
      () => show(<NeedsConnection />),
    );
  return (
    <>
      <button type="button" className="link" onClick={() => void open()}>
        {t('Report a problem')}
      </button>
      {shown}
    </>
  );
}
