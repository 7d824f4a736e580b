import { isLocked, selectHasOwnDates, selectModules } from '../../store/modules/selectors';
import { selectInfo, selectWindow } from '../../store/period/selectors';
import type { RootState } from '../../store/reducer';
import { useSelector } from '../hooks';
import { Message } from '../Message';
import { useT } from '../translator';
import { ModuleDates } from './ModuleDates';
import { SignOut, Submissions } from './Receipt';

/** The windows of the student's modules, or with none, the survey's. */
function selectWindows(state: RootState) {
  const windows = selectModules(state)?.map(({ window }) => window);
  return (windows?.length ? windows : [selectWindow(state)]).flatMap((window) => window ?? []);
}

const selectLastDay = (state: RootState) =>
  selectWindows(state).sort((a, b) => Number(b.closesAt) - Number(a.closesAt))[0]?.closed;

const selectFirstDay = (state: RootState) =>
  selectWindows(state).sort((a, b) => Number(a.opensAt) - Number(b.opensAt))[0]?.start;

/** The spec's words would pass for those of the period's main survey. */
const selectIsFurther = (state: RootState) => Boolean(selectInfo(state)?.title);

function AllModules() {
  return <ModuleDates modules={useSelector(selectModules) ?? []} />;
}

/** The modules that are neither submitted nor waiting to be, and whether any has an answer. */
function useUnsubmitted() {
  const modules = useSelector(selectModules) ?? [];
  const open = modules.filter((module) => !isLocked(module));
  return {
    open: open.length,
    isAll: open.length === modules.length,
    hasAnswers: open.some(({ answers }) => Object.values(answers).some(Boolean)),
  };
}

function UnsubmittedNote() {
  const t = useT();
  const { open, isAll, hasAnswers } = useUnsubmitted();
  if (open === 0) return null;
  const ofAll = hasAnswers
    ? t('Your answers were not submitted, so they are not counted.')
    : t('You did not submit this survey.');
  const ofSome = hasAnswers
    ? t.plural(
        open,
        'Your answers for {count} module were not submitted, so they are not counted.',
        'Your answers for {count} modules were not submitted, so they are not counted.',
      )
    : t.plural(
        open,
        'You did not submit this survey for {count} module.',
        'You did not submit this survey for {count} modules.',
      );
  return <p>{isAll ? ofAll : ofSome}</p>;
}

export function Closed() {
  const t = useT();
  const date = t.date(useSelector(selectLastDay));
  const isFurther = useSelector(selectIsFurther);
  const hasOwnDates = useSelector(selectHasOwnDates);
  const title = isFurther
    ? t('This survey already closed on {date}. Thank you for your participation.', { date })
    : t('Survey for this period already closed on {date}. Thank you for your participation.', {
        date,
      });
  return (
    <Message icon="lock" title={title}>
      <UnsubmittedNote />
      {/* A queued submission can be accepted after the close, and needs its receipt. */}
      {hasOwnDates ? <AllModules /> : <Submissions />}
    </Message>
  );
}

export function NotStarted() {
  const t = useT();
  const date = t.date(useSelector(selectFirstDay));
  const isFurther = useSelector(selectIsFurther);
  const hasOwnDates = useSelector(selectHasOwnDates);
  const { hasAnswers } = useUnsubmitted();
  const title = isFurther
    ? t('This survey will be started from {date}. Please come back later.', { date })
    : t('Survey for this period will be started from {date}. Please come back later.', { date });
  return (
    <Message icon="clock" title={title}>
      {hasAnswers && (
        <p>{t('The start has been postponed. Your saved answers are kept until then.')}</p>
      )}
      {hasOwnDates && <AllModules />}
    </Message>
  );
}

export function Between() {
  const t = useT();

  const modules = useSelector(selectModules) ?? [];
  const next = modules
    .filter(({ submitted, state }) => !submitted && state === 'Wait')
    .sort((a, b) => Number(a.window?.opensAt) - Number(b.window?.opensAt))[0]?.window;
  // Every open module is submitted on this screen, but one that has closed may still be waiting.
  const isDone =
    modules.some(({ state }) => state === 'Open') && !modules.some(({ submitting }) => submitting);
  const title = isDone
    ? t('You have completed the modules that are open now. Thank you for your participation.')
    : t('You have no module to answer today.');
  return (
    <Message icon={isDone ? 'tick' : 'clock'} title={title}>
      {next && (
        <p>
          {t('Please come back on {date}, when your next module opens.', {
            date: t.date(next.start),
          })}
        </p>
      )}
      <SignOut />
      <ModuleDates modules={modules} />
    </Message>
  );
}
