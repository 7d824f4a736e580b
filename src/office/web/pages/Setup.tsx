import { Alert } from 'antd';
import { hasModuleDates } from '../../core/survey/timing';
import { describeTiming } from '../../core/survey/window';
import { IfPublished } from '../parts/IfPublished';
import { Page, Panel } from '../parts/Page';
import { surveyName } from '../parts/surveyName';
import { TaskStatus } from '../parts/TaskStatus';
import { useSession, useSurvey } from '../session/session';
import { useQuery } from '../useTask';
import { AddSurvey } from './setup/AddSurvey';
import { DatesForm } from './setup/DatesForm';
import { EarlierYears, ImportedResults } from './setup/EarlierResults';
import { FurtherSurvey } from './setup/FurtherSurvey';
import { Import } from './setup/Import';
import { QUESTIONS_WITH_FORMS } from './setup/kinds';
import { Preview } from './setup/Preview';
import { Rename } from './setup/Rename';
import './setup/setup.css';
import {
  enrolmentsStatus,
  modulesStatus,
  questionsStatus,
  status,
  teachingStatus,
  type Checklist,
} from './setup/status';

function Items({ checklist, reload }: { checklist: Checklist; reload: () => void }) {
  const { settings } = useSession();
  const { title, now } = useSurvey();
  const { dates, timing, sources, differsFrom, unfinished } = checklist;
  const usesModules =
    checklist.modules !== null || checklist.idleForms.length > 0 || unfinished.modules;
  const datesStatus =
    dates.opensAt === null || dates.closesAt === null
      ? status(
          'To do',
          `Set these last. ${hasModuleDates(timing) ? 'No module opens until then, even one with its own dates.' : 'Students can answer from the first day.'}`,
        )
      : status('Done', describeTiming({ label: 'The survey', settings, now: now() }, timing));
  return (
    <>
      <IfPublished change="a change, even of lecturer or head," altersFigures />
      {title && <FurtherSurvey isUnfinished={unfinished.survey} onChanged={reload} />}
      <Panel title="Questions" lead={questionsStatus(checklist)}>
        {differsFrom && (
          <Alert
            type="warning"
            title={`${surveyName(differsFrom, '', settings)} had other questions. Students get those only if you use them here.`}
          />
        )}
        <Import
          kind="questions"
          surveys={sources.map(({ id, title }) => ({
            surveyId: id,
            name: surveyName(id, title, settings),
          }))}
          onChanged={reload}
        />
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
      <details className="optional" open={usesModules}>
        <summary hidden={usesModules}>
          Modules that differ: own forms, dates or a second code
        </summary>
        <Panel title="Modules" lead={modulesStatus(checklist)}>
          <Import kind="modules" onChanged={reload} />
          <p>
            <a href={QUESTIONS_WITH_FORMS.href} download="questions.csv">
              Download an example of questions with forms and their own options
            </a>
          </p>
        </Panel>
      </details>
      <Panel title="Dates" lead={datesStatus}>
        <DatesForm dates={dates} hasModuleDates={hasModuleDates(timing)} onSaved={reload} />
      </Panel>
      {checklist.questions && (
        <Panel title="Preview" lead="Try the survey as a student. Nothing is saved or sent.">
          <Preview />
        </Panel>
      )}
      {!title && (
        <details className="optional">
          <summary>Another survey in this period, such as a mid-term</summary>
          <AddSurvey />
        </details>
      )}
    </>
  );
}

export function Setup() {
  const { noun } = useSurvey();
  const checklist = useQuery('readChecklist');
  const takesResults = useQuery('takesResults');
  const { result, running } = checklist;
  function reload() {
    checklist.reload();
    takesResults.reload();
  }
  return (
    <Page
      title="Set up"
      lead="Give the survey its questions, students, lecturers and dates. A file changes nothing until you have seen what it would do and pressed Apply."
    >
      {/* A spinner above the list would move it under the officer's hand after each change. */}
      <TaskStatus task={result && running ? { ...checklist, status: 'done' } : checklist} />
      {result === null && (
        <p>
          This {noun} is closed, or is being closed, so its set-up cannot change. Choose another{' '}
          {noun} at the top of the page.
        </p>
      )}
      {result && takesResults.result && (
        <Alert
          type="info"
          role="note"
          title="This period has ended with no students. If its results are in another system, it needs no enrolments or dates: import its questions and teaching, and then its ratings further down."
        />
      )}
      {result && <Items checklist={result} reload={reload} />}
      {result !== undefined && takesResults.result && <ImportedResults onChanged={reload} />}
      {result !== undefined && <EarlierYears />}
      {result !== undefined && <Rename onChanged={reload} />}
    </Page>
  );
}
