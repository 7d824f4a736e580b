import { useMemo } from 'react';
import { Link, Navigate, Route, Routes, useSearchParams } from 'react-router-dom';
import { isInCalendar, isPeriodLabel } from '../../domain/academicPeriod';
import { nameOf, periodOf, surveyIdOf } from '../../domain/surveyId';
import { PAGES } from './pages';
import { Page } from './parts/Page';
import { PageLink } from './parts/PageLink';
import { SurveyChooser } from './parts/SurveyChooser';
import { searchFor } from './parts/surveyName';
import { TaskStatus } from './parts/TaskStatus';
import { UnseenFailures } from './parts/UnseenFailures';
import { SurveyContext, useSession } from './session/session';
import { useQuery, type Query, type ResultOf } from './useTask';

type Entered = NonNullable<ResultOf<'enterOffice'>>;

/** Showing the main survey in its place could have an officer import into the wrong one. */
const NoSuchSurvey = ({ label, entry }: { label: string; entry: Query<'enterOffice'> }) => (
  <Page title="Survey office">
    <TaskStatus task={entry} />
    {entry.status === 'done' && (
      <p className="lines">
        This period has no survey named "{nameOf(label)}". Go to{' '}
        <Link to={`/office?${searchFor(periodOf(label))}`}>its main survey</Link>.
      </p>
    )}
  </Page>
);

function OfficePages({ entry, ...entered }: Entered & { entry: Query<'enterOffice'> }) {
  const { labels, surveys, today, running, clockOffset } = entered;
  const { settings } = useSession();
  const [search] = useSearchParams();
  const named = search.get('period') ?? '';
  const isPeriod =
    labels.includes(named) || (isPeriodLabel(named) && isInCalendar(named, settings));
  const label = surveyIdOf(isPeriod ? named : running, search.get('survey') ?? '');
  const { title = '', formative = false } = surveys.find(({ id }) => id === label) ?? {};
  const noun = surveys.some(({ period }) => period === periodOf(label)) ? 'survey' : 'period';
  const reloadSurveys = entry.reload;
  const survey = useMemo(
    () => ({
      label,
      title,
      formative,
      noun,
      reloadSurveys,
      now: () => Date.now() + clockOffset,
    }),
    [label, title, formative, noun, reloadSurveys, clockOffset],
  );
  return (
    <SurveyContext value={survey}>
      <nav className="pages" aria-label="Office">
        <SurveyChooser {...{ label, today, surveys }} periods={labels} />
        <ul>
          {PAGES.map(({ path, name }) => (
            <li key={path}>
              <PageLink to={path}>{name}</PageLink>
            </li>
          ))}
        </ul>
      </nav>
      <main>
        <UnseenFailures>
          {nameOf(label) && !title ? (
            <NoSuchSurvey {...{ label, entry }} />
          ) : (
            // The key gives each survey its own state, so nothing of one shows under another's name.
            <Routes key={label}>
              {PAGES.map(({ path, Component }) => (
                <Route key={path} {...{ path, Component }} />
              ))}
              <Route path="*" element={<Navigate to="/office" replace />} />
            </Routes>
          )}
        </UnseenFailures>
      </main>
    </SurveyContext>
  );
}

/** The database's rules decide who is an officer. This page has no list of them. */
export function Office() {
  const { email } = useSession();
  const entry = useQuery('enterOffice');
  if (entry.result) return <OfficePages {...entry.result} entry={entry} />;
  return (
    <main>
      {entry.status === 'done' ? (
        <Page title="This account is not an officer's">
          <p>
            {email} is not on the college's list of officers. Lecturers and heads of department have{' '}
            <Link to="/results">their results</Link>, and students <a href="/survey">the survey</a>.
          </p>
        </Page>
      ) : (
        <Page title="Survey office">
          <TaskStatus task={entry} />
        </Page>
      )}
    </main>
  );
}
