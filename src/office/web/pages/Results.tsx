import { Alert } from 'antd';
import { useEffect, useState } from 'react';
import type { Choice as Whom } from '../../core/results/audience';
import { Choice } from '../parts/Choice';
import { Page } from '../parts/Page';
import { TaskStatus } from '../parts/TaskStatus';
import { WhenFinal } from '../parts/WhenFinal';
import { ReportView } from '../report/ReportView';
import { useRevision } from '../useRevision';
import { useQuery, useRunner } from '../useTask';
import { Downloads } from './results/Downloads';

/** It is drawn again whenever the office has changed anything, such as by erasing a student. */
function Report({ choice, revision }: { choice: Whom; revision: string }) {
  const asked = { ...choice, revision };
  const report = useQuery('showReport', asked);
  const { run: notePrinted } = useRunner('notePrinted');
  useEffect(() => {
    const note = () => void notePrinted(choice);
    addEventListener('beforeprint', note);
    return () => removeEventListener('beforeprint', note);
  }, [notePrinted, choice]);
  if (report.status === 'failed' || !report.result) return <TaskStatus task={report} />;
  return (
    <>
      {report.result.headlineOnly && (
        <Alert
          type="info"
          title="This report is too long for the screen. Download it, or choose a department, lecturer or module."
        />
      )}
      <ReportView html={report.result.html} />
    </>
  );
}

function Reader() {
  const opened = useQuery('openResults');
  const revision = useRevision('readResultsRevision');
  const [chosen, setChosen] = useState(0);
  const { audiences = [], hasLecturers = false } = opened.result ?? {};
  const choice = audiences[chosen]?.choice;
  return (
    <>
      <TaskStatus task={opened} doing="Reading the answers" />
      {choice && (
        <>
          <div className="panel stack on-screen">
            <Choice
              label="Results of"
              value={String(chosen)}
              options={audiences.map(({ label }, index) => ({ label, value: String(index) }))}
              onChange={(value) => setChosen(Number(value))}
            />
            <Downloads {...{ choice, hasLecturers }} />
          </div>
          {revision.result === undefined ? (
            <TaskStatus task={revision} />
          ) : (
            <Report key={chosen} choice={choice} revision={revision.result} />
          )}
        </>
      )}
    </>
  );
}

const NOT_PUBLISHED = 'Lecturers and heads see nothing until you publish, or hand them a file.';

const LEADS = {
  unpublished: NOT_PUBLISHED,
  takenBack: NOT_PUBLISHED,
  published: 'These results are published. This page has them as they are now.',
};

export function Results() {
  const publication = useQuery('describeState').result?.publication;
  return (
    <Page title="Results" lead={publication && LEADS[publication]}>
      <WhenFinal anyway="Show provisional results">
        <Reader />
      </WhenFinal>
    </Page>
  );
}
