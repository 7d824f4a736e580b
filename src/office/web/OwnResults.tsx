import { Button } from 'antd';
import { useState } from 'react';
import { OwnRecord } from './OwnRecord';
import { Choice } from './parts/Choice';
import { download, labelInName } from './parts/download';
import { Page } from './parts/Page';
import { surveyName } from './parts/surveyName';
import { TaskStatus } from './parts/TaskStatus';
import { Replies } from './replies/Replies';
import { ReportView } from './report/ReportView';
import { useSession } from './session/session';
import { useRevision } from './useRevision';
import { useQuery, useRunner } from './useTask';

function Reports({ revision, onOutdated }: { revision: string; onOutdated: () => void }) {
  const { email, settings } = useSession();
  const published = useQuery('readOwnReports');
  const check = useRunner('readOwnRevision');
  const [chosen, setChosen] = useState(0);
  const reports = (published.result ?? []).flatMap(({ reports, ...survey }) =>
    reports.map((report) => ({ ...report, ...survey })),
  );
  const report = reports[chosen];
  const options = reports.map(({ label, title, kind, name }, index) => ({
    value: String(index),
    label: `${surveyName(label, title, settings)}: ${kind === 'lecturer' ? 'your teaching' : name}`,
  }));

  /** No copy is made of a report that has just been taken back or changed. */
  async function copy(make: () => void) {
    const now = await check.run();
    if (now?.result === revision) make();
    else if (now) onOutdated();
  }

  return (
    <>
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
            <Button onClick={() => void copy(print)}>Print</Button>
            <Button
              onClick={() =>
                void copy(() =>
                  download(`${labelInName(report.label)}-${report.name}.html`, report.html),
                )
              }
            >
              Download
            </Button>
          </div>
          {reports.some(({ kind }) => kind === 'lecturer') && <OwnRecord />}
          {check.status === 'failed' && <TaskStatus task={check} />}
          <ReportView html={report.html} />
        </>
      )}
    </>
  );
}

/** `/results`: the reports that are published to one lecturer or head of department. */
export function OwnResults() {
  const { settings } = useSession();
  const revision = useRevision('readOwnRevision');
  return (
    <main>
      <Page title="Your results">
        {settings.summaries && <Replies revision={revision.result} />}
        {revision.result === undefined ? (
          <TaskStatus task={revision} />
        ) : (
          <Reports key={revision.result} revision={revision.result} onOutdated={revision.reload} />
        )}
      </Page>
    </main>
  );
}
