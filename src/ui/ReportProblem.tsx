import { createContext, use, useState } from 'react';
import { useStore } from 'react-redux';
import type { Step } from '../store/problem/recentActions';
import { fileOf, problemReport, type ProblemReport } from '../store/problem/report';
import type { RootState } from '../store/reducer';
import { Button, Dialog } from './controls';
import { download } from './download';
import { count } from './words';

export const RecentActions = createContext<Step[]>([]);

const inLines = ({ actions, preloadedState, finalState }: ProblemReport) =>
  [...actions, { preloadedState }, { finalState }].map((line) => JSON.stringify(line)).join('\n');

export function ReportProblem() {
  const steps = use(RecentActions);
  const store = useStore<RootState>();
  const [report, setReport] = useState<ProblemReport | null>(null);
  const close = () => setReport(null);

  function save(saved: ProblemReport) {
    download('survey-problem.json', fileOf(saved));
    close();
  }

  return (
    <>
      <button
        type="button"
        className="link"
        onClick={() => setReport(problemReport(steps, store.getState()))}
      >
        Report a problem
      </button>
      {report && (
        <Dialog
          title="Report a problem"
          text={`Save this file and send it to your college with a few words on what went wrong. It lists this tab’s last ${count(report.actions.length, 'action')} and their times. It has no name, address, module, rating or comment, and nothing is sent from here.`}
          onCancel={close}
        >
          <div className="actions">
            <Button type="primary" onClick={() => save(report)}>
              Save the file
            </Button>
            <Button onClick={close}>Cancel</Button>
          </div>
          <textarea
            readOnly
            rows={6}
            wrap="off"
            aria-label="What the file holds"
            value={inLines(report)}
          />
        </Dialog>
      )}
    </>
  );
}
