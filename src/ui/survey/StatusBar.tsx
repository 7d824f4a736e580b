import { useState, type MouseEvent } from 'react';
import { msg, type Translator } from '../../domain/language';
import { selectStepModules } from '../../store/modules/selectors';
import { selectSaveStatus, selectWaiting, type SaveStatus } from '../../store/outbox/selectors';
import { selectProgress } from '../../store/questions/selectors';
import type { RootState } from '../../store/reducer';
import { useSelector } from '../hooks';
import { Icon, type IconName } from '../Icon';
import { useT } from '../translator';
import { describeEntries } from '../words';

const ICONS: Record<SaveStatus, IconName> = {
  saved: 'tick',
  saving: 'sending',
  offline: 'offline',
  busy: 'clock',
  refused: 'warning',
};

function selectStatusText(state: RootState, t: Translator): string {
  const entries = describeEntries(t, selectWaiting(state));
  return {
    saved: t('All answers saved'),
    saving: t('Saving…'),
    offline: entries
      ? t('Offline: {entries} waiting', { entries })
      : t('Offline: no answers waiting'),
    busy: entries
      ? t('Survey busy: {entries} waiting', { entries })
      : t('Survey busy: no answers waiting'),
    refused: t('Not everything was accepted'),
  }[selectSaveStatus(state)];
}

/** Tells a screen reader when the connection is lost and when all is sent, not of each answer. */
function Announcer({ status }: { status: SaveStatus }) {
  const t = useT();

  const [heard, setHeard] = useState({ status, behind: status === 'offline', text: '' });
  if (heard.status !== status) {
    const caughtUp = heard.behind && status === 'saved';
    const behind = status === 'offline' || (heard.behind && !caughtUp);
    const lost = status === 'offline' ? msg('No connection. You can keep answering.') : '';
    setHeard({
      status,
      behind,
      text: caughtUp ? msg('Connected again. Everything is sent.') : lost,
    });
  }
  return (
    <span className="for-screen-readers" aria-live="polite">
      {t(heard.text)}
    </span>
  );
}

/** Following the link itself would add an entry to the history, where each entry is a step. */
function showRefusals(event: MouseEvent) {
  event.preventDefault();
  const notice = document.getElementById('refusals');
  notice?.querySelector('button')?.focus({ preventScroll: true });
  notice?.scrollIntoView();
}

function SaveState() {
  const t = useT();

  const status = useSelector(selectSaveStatus);
  const text = useSelector((state) => selectStatusText(state, t));
  return (
    <>
      <span className={`save-status save-status-${status}`} role="status" aria-live="off">
        <Icon name={ICONS[status]} />
        {status === 'refused' ? (
          <a href="#refusals" onClick={showRefusals}>
            {text}
          </a>
        ) : (
          <span>{text}</span>
        )}
      </span>
      <Announcer status={status} />
    </>
  );
}

function Progress() {
  const t = useT();

  const { rated, total } = useSelector(selectProgress);
  return (
    <>
      <span className="status-count">{t('{rated}/{total} rated', { rated, total })}</span>
      <progress aria-label={t('Statements rated')} value={rated} max={total} />
    </>
  );
}

/** One click submits all open modules, so the day that matters is the first. */
function selectDeadline(state: RootState, t: Translator): string {
  const windows = selectStepModules(state)
    .filter(({ submitted }) => !submitted)
    .flatMap(({ window }) => window ?? [])
    .sort((a, b) => (a.closesAt ?? Infinity) - (b.closesAt ?? Infinity));
  const [first] = windows;
  if (!first?.closesAt) return '';
  const isShared = first.closesAt === windows.at(-1)?.closesAt;
  const date = t.date(first.closed);
  return isShared ? t('Closes {date}', { date }) : t('First closes {date}', { date });
}

export function StatusBar() {
  const t = useT();

  const deadline = useSelector((state) => selectDeadline(state, t));
  return (
    <section className="status-bar" aria-label={t('Survey status')}>
      <Progress />
      <span className="status-deadline">{deadline}</span>
      <SaveState />
    </section>
  );
}
