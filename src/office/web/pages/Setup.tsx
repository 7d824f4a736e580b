import { Tag } from 'antd';
import type { ReactNode } from 'react';
import { describeWindow } from '../../core/survey/window';
import { counted } from '../../text/words';
import { IfPublished } from '../parts/IfPublished';
import { Page, Panel } from '../parts/Page';
import { TaskStatus } from '../parts/TaskStatus';
import { usePeriod, useSession } from '../session/session';
import { useQuery, type ResultOf } from '../useTask';
import { DatesForm } from './setup/DatesForm';
import { Import } from './setup/Import';
import { Preview } from './setup/Preview';
import { Rename } from './setup/Rename';
import './setup/setup.css';

type State = 'Done' | 'To do' | 'Optional';

const status = (state: State, text: string): ReactNode => (
  <>
    <Tag className={state === 'Done' ? 'done' : state === 'To do' ? 'to-do' : ''}>{state}</Tag>{' '}
    {text}
  </>
);

const UNFINISHED = status(
  'To do',
  'The last import has not finished. If nobody is still running it, apply its file again, with the same choices.',
);

type Checklist = NonNullable<ResultOf<'readChecklist'>>;

function questionsStatus({ questions, hasOwnQuestions }: Checklist) {
  if (!questions) return status('To do', 'There are no questions yet.');
  return hasOwnQuestions
    ? status('Done', `${questions}.`)
    : status(
        'Optional',
        `None were imported for this period, so it uses the college's ${questions}.`,
      );
}

function enrolmentsStatus({ students, unfinished }: Checklist) {
  if (unfinished.enrolments) return UNFINISHED;
  return students > 0
    ? status('Done', `${counted(students, 'student')}.`)
    : status('To do', 'No student is enrolled yet, so nobody can answer.');
}

function teachingStatus({ teaching, asksAboutLecturers, unfinished }: Checklist) {
  if (unfinished.teaching) return UNFINISHED;
  if (teaching) return status('Done', `${teaching}.`);
  return asksAboutLecturers
    ? status('To do', 'Until it is imported, no student is asked the questions about lecturers.')
    : status(
        'Optional',
        'It is needed for results by lecturer and department, and to publish them.',
      );
}

function Items({ checklist, reload }: { checklist: Checklist; reload: () => void }) {
  const { settings } = useSession();
  const { label, now } = usePeriod();
  const { dates } = checklist;
  const datesStatus =
    dates.opensAt === null || dates.closesAt === null
      ? status('To do', 'Set these last. Students can answer from the first day.')
      : status('Done', describeWindow({ label, settings, now: now() }, dates));
  return (
    <>
      <IfPublished change="a change, even of lecturer or head," altersFigures />
      <Panel title="Questions" lead={questionsStatus(checklist)}>
        <Import kind="questions" onChanged={reload} />
      </Panel>
      <Panel title="Enrolments" lead={enrolmentsStatus(checklist)}>
        <Import kind="enrolments" onChanged={reload} />
        <details>
          <summary>Put removed enrolments back</summary>
          <Import kind="backup" onChanged={reload} />
        </details>
      </Panel>
      <Panel title="Teaching" lead={teachingStatus(checklist)}>
        <Import kind="teaching" onChanged={reload} />
      </Panel>
      <Panel title="Dates" lead={datesStatus}>
        <DatesForm dates={dates} onSaved={reload} />
      </Panel>
      {checklist.questions && (
        <Panel title="Preview" lead="Try the survey as a student. Nothing is saved or sent.">
          <Preview />
        </Panel>
      )}
    </>
  );
}

export function Setup() {
  const checklist = useQuery('readChecklist');
  const { result, running, reload } = checklist;
  return (
    <Page
      title="Set up"
      lead="Give the survey its questions, students, lecturers and dates. A file changes nothing until you have seen what it would do and pressed Apply."
    >
      {/* A spinner above the list would move it under the officer's hand after each change. */}
      <TaskStatus task={result && running ? { ...checklist, status: 'done' } : checklist} />
      {result === null && (
        <p>
          This period is closed, or is being closed, so its set-up cannot change. Choose another
          period at the top of the page.
        </p>
      )}
      {result && <Items checklist={result} reload={reload} />}
      {result !== undefined && <Rename onChanged={reload} />}
    </Page>
  );
}
