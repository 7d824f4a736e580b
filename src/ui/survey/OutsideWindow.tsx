import { isLocked, selectHasOwnDates, selectModules } from '../../store/modules/selectors';
import { selectInfo, selectWindow } from '../../store/period/selectors';
import type { RootState } from '../../store/reducer';
import { useSelector } from '../hooks';
import { Message } from '../Message';
import { count } from '../words';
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
const selectSubject = (state: RootState) =>
  selectInfo(state)?.title ? 'This survey' : 'Survey for this period';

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

export function Closed() {
  const closed = useSelector(selectLastDay);
  const subject = useSelector(selectSubject);
  const hasOwnDates = useSelector(selectHasOwnDates);
  const { open, isAll, hasAnswers } = useUnsubmitted();
  const title = `${subject} already closed on ${closed}. Thank you for your participation.`;
  const which = isAll ? '' : ` for ${count(open, 'module')}`;
  return (
    <Message icon="lock" title={title}>
      {open > 0 && (
        <p>
          {hasAnswers
            ? `Your answers${which} were not submitted, so they are not counted.`
            : `You did not submit this survey${which}.`}
        </p>
      )}
      {/* A queued submission can be accepted after the close, and needs its receipt. */}
      {hasOwnDates ? <AllModules /> : <Submissions />}
    </Message>
  );
}

export function NotStarted() {
  const start = useSelector(selectFirstDay);
  const subject = useSelector(selectSubject);
  const hasOwnDates = useSelector(selectHasOwnDates);
  const { hasAnswers } = useUnsubmitted();
  const title = `${subject} will be started from ${start}. Please come back later.`;
  return (
    <Message icon="clock" title={title}>
      {hasAnswers && <p>The start has been postponed. Your saved answers are kept until then.</p>}
      {hasOwnDates && <AllModules />}
    </Message>
  );
}

export function Between() {
  const modules = useSelector(selectModules) ?? [];
  const next = modules
    .filter(({ submitted, state }) => !submitted && state === 'Wait')
    .sort((a, b) => Number(a.window?.opensAt) - Number(b.window?.opensAt))[0]?.window;
  // Every open module is submitted on this screen, but one that has closed may still be waiting.
  const isDone =
    modules.some(({ state }) => state === 'Open') && !modules.some(({ submitting }) => submitting);
  const title = isDone
    ? 'You have completed the modules that are open now. Thank you for your participation.'
    : 'You have no module to answer today.';
  return (
    <Message icon={isDone ? 'tick' : 'clock'} title={title}>
      {next && <p>{`Please come back on ${next.start}, when your next module opens.`}</p>}
      <SignOut />
      <ModuleDates modules={modules} />
    </Message>
  );
}
