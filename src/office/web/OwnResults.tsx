import { Button } from 'antd';
import { useState } from 'react';
import { periodInWords } from '../text/words';
import { Choice } from './parts/Choice';
import { download, labelInName } from './parts/download';
import { Page } from './parts/Page';
import { TaskStatus } from './parts/TaskStatus';
import { ReportView } from './report/ReportView';
import { useSession } from './session/session';
import { useQuery } from './useTask';

/** `/results`: the reports that are published to one lecturer or head of department. */
export function OwnResults() {
  const { email, settings } = useSession();
  const published = useQuery('readOwnReports');
  const [chosen, setChosen] = useState(0);
  const reports = (published.result ?? []).flatMap(({ label, reports }) =>
    reports.map((report) => ({ ...report, label })),
  );
  const report = reports[chosen];
  const options = reports.map(({ label, kind, name }, index) => ({
    value: String(index),
    label: `${periodInWords(label, settings)}: ${kind === 'lecturer' ? 'your teaching' : name}`,
  }));
  return (
    <main>
      <Page title="Your results">
        <TaskStatus task={published} />
        {published.result?.length === 0 && (
          <p>
            No results are published to {email}. They appear here when the {settings.divisionName}{' '}
            releases them, under the address that it has for you.
          </p>
        )}
        {report && (
          <>
            <div className="row on-screen">
              {options.length > 1 && (
                <Choice
                  label="Report"
                  value={String(chosen)}
                  options={options}
                  onChange={(value) => setChosen(Number(value))}
                />
              )}
              <Button onClick={() => print()}>Print</Button>
              <Button
                onClick={() =>
                  download(`${labelInName(report.label)}-${report.name}.html`, report.html)
                }
              >
                Download
              </Button>
            </div>
            <ReportView html={report.html} />
          </>
        )}
      </Page>
    </main>
  );
}
