import { Select } from 'antd';
import { useMemo } from 'react';
import { Link, Navigate, Route, Routes, useSearchParams } from 'react-router-dom';
import { isInCalendar, isPeriodLabel } from '../../domain/academicPeriod';
import { periodInWords } from '../text/words';
import { PAGES } from './pages';
import { Page } from './parts/Page';
import { PageLink } from './parts/PageLink';
import { TaskStatus } from './parts/TaskStatus';
import { UnseenFailures } from './parts/UnseenFailures';
import { PeriodContext, useSession } from './session/session';
import { useQuery, type ResultOf } from './useTask';

type Entered = NonNullable<ResultOf<'enterOffice'>>;

function OfficePages({ labels, today, running, clockOffset }: Entered) {
  const { settings } = useSession();
  const [search, setSearch] = useSearchParams();
  const named = search.get('period') ?? '';
  const isPeriod =
    labels.includes(named) || (isPeriodLabel(named) && isInCalendar(named, settings));
  const label = isPeriod ? named : running;
  const period = useMemo(
    () => ({ label, now: () => Date.now() + clockOffset }),
    [label, clockOffset],
  );
  const options = [...new Set([...labels, label])].map((value) => ({
    value,
    label: periodInWords(value, settings) + (value === today ? ' (now)' : ''),
  }));
  return (
    <PeriodContext value={period}>
      <nav className="pages" aria-label="Office">
        <Select
          aria-label="Period"
          value={label}
          options={options}
          virtual={false}
          onChange={(value) => setSearch({ period: value })}
        />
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
          {/* The key gives each period its own state, so nothing of one shows under another's name. */}
          <Routes key={label}>
            {PAGES.map(({ path, Component }) => (
              <Route key={path} {...{ path, Component }} />
            ))}
            <Route path="*" element={<Navigate to="/office" replace />} />
          </Routes>
        </UnseenFailures>
      </main>
    </PeriodContext>
  );
}

/** The database's rules decide who is an officer. This page has no list of them. */
export function Office() {
  const { email } = useSession();
  const entry = useQuery('enterOffice');
  if (entry.result) return <OfficePages {...entry.result} />;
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
