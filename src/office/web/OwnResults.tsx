import { Button } from 'antd';
import { useState } from 'react';
import type { Which } from '../core/release/publication/reading';
import type { Place } from '../core/report/overview/place';
import { OwnRecord } from './OwnRecord';
import { Choice } from './parts/Choice';
import { download, labelInName } from './parts/download';
import { Page } from './parts/Page';
import { surveyName } from './parts/surveyName';
import { TaskStatus } from './parts/TaskStatus';
import { Replies } from './replies/Replies';
import { Places } from './report/Places';
import { ReportView } from './report/ReportView';
import { useSession } from './session/session';
import { useRevision } from './useRevision';
import { useQuery, useRunner } from './useTask';

function ReportAt({ which, place }: { which: Which; place: Place }) {
  const report = useQuery('readOwnReport', which, place);
  return report.result ? <ReportView html={report.result} /> : <TaskStatus task={report} />;
}

function Reports({ revision, onOutdated }: { revision: string; onOutdated: () => void }) {
  const { email, settings } = useSession();
  const published = useQuery('readOwnReports');
  const check = useRunner('readOwnRevision');
  const whole = useRunner('readOwnReport');
  const [chosen, setChosen] = useState(0);
  const reports = (published.result ?? []).flatMap(({ reports, ...survey }) =>
    reports.map(({ html, kind, name }, index) => ({
      ...survey,
      html,
      kind,
      name,
      which: { label: survey.label, kind, name, index },
    })),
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

  async function save(which: Which) {
    const html = (await whole.run(which))?.result;
    if (html) await copy(() => download(`${labelInName(which.label)}-${which.name}.html`, html));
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
            <Button loading={whole.running} onClick={() => void save(report.which)}>
              Download
            </Button>
            {reports.some(({ kind }) => kind === 'lecturer') && <OwnRecord />}
          </div>
          {check.status === 'failed' && <TaskStatus task={check} />}
          {whole.status === 'failed' && <TaskStatus task={whole} />}
          <Places
            report={JSON.stringify(report.which)}
            draw={(place) =>
              Object.keys(place).length > 0 ? (
                <ReportAt which={report.which} place={place} />
              ) : (
                <ReportView html={report.html} />
              )
            }
          />
        </>
      )}
    </>
  );
}

/** `/results`: the reports that are published to one lecturer, head or dean. */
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
