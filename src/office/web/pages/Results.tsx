import { Alert } from 'antd';
import { useEffect, useState } from 'react';
import type { Place } from '../../core/report/overview/place';
import type { Choice as Whom } from '../../core/results/audience';
import { Choice } from '../parts/Choice';
import { Page } from '../parts/Page';
import { FORMATIVE } from '../parts/surveyName';
import { TaskStatus } from '../parts/TaskStatus';
import { WhenFinal } from '../parts/WhenFinal';
import { Places } from '../report/Places';
import { ReportView } from '../report/ReportView';
import { useSurvey } from '../session/session';
import { useRevision } from '../useRevision';
import { useQuery, useRunner } from '../useTask';
import type { View } from '../worker/tasks';
import { Downloads } from './results/Downloads';

interface Props {
  view: View;
  choice: Whom;
  revision: string;
}

/** It is drawn again whenever the office has changed anything, such as by erasing a student. */
function ReportAt({ view, choice, revision, place }: Props & { place: Place }) {
  const asked = { ...choice, revision };
  const report = useQuery('showReport', view, asked, place);
  if (report.status === 'failed' || !report.result) return <TaskStatus task={report} />;
  return <ReportView html={report.result.html} />;
}

function Report(props: Props) {
  const { view, choice } = props;
  const { run: notePrinted } = useRunner('notePrinted');
  useEffect(() => {
    const note = () => void notePrinted(view, choice);
    addEventListener('beforeprint', note);
    return () => removeEventListener('beforeprint', note);
  }, [notePrinted, view, choice]);
  return (
    <Places
      report={JSON.stringify(choice)}
      draw={(place) => <ReportAt {...props} place={place} />}
    />
  );
}

function Reader(view: View) {
  const opened = useQuery('openResults', view);
  const revision = useRevision('readResultsRevision');
  const [chosen, setChosen] = useState(0);
  const {
    audiences = [],
    hasLecturers = false,
    hasDepartments = false,
    waiting,
  } = opened.result ?? {};
  const choice = audiences[chosen]?.choice;
  return (
    <>
      <TaskStatus task={opened} doing="Reading the answers" />
      {waiting && <Alert className="on-screen" type="info" title={waiting} />}
      {choice && (
        <>
          <div className="panel stack on-screen report-tools">
            <Choice
              label="Results of"
              value={String(chosen)}
              options={audiences.map(({ label }, index) => ({ label, value: String(index) }))}
              onChange={(value) => setChosen(Number(value))}
            />
            <div className="stack">
              <Downloads {...{ view, choice, hasLecturers, hasDepartments }} />
            </div>
          </div>
          {revision.result === undefined ? (
            <TaskStatus task={revision} />
          ) : (
            <Report key={chosen} {...{ view, choice }} revision={revision.result} />
          )}
        </>
      )}
    </>
  );
}

const NOT_PUBLISHED = 'Lecturers and heads see nothing until you publish, or hand them a file.';

const PARTLY_PUBLISHED =
  'The modules that finished first are published. This page has the results as they are now.';

const LEADS = {
  unpublished: NOT_PUBLISHED,
  takenBack: NOT_PUBLISHED,
  published: 'These results are published. This page has them as they are now.',
};

export function Results() {
  const { formative } = useSurvey();
  const publication = useQuery('readExtent').result;
  return (
    <Page
      title="Results"
      lead={publication && (publication.isPartial ? PARTLY_PUBLISHED : LEADS[publication.status])}
    >
      {formative && <Alert className="on-screen" type="info" title={FORMATIVE} />}
      <WhenFinal anyway="Show provisional results">
        {(provisional) => <Reader provisional={provisional} />}
      </WhenFinal>
    </Page>
  );
}
