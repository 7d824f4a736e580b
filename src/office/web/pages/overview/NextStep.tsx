import { Alert } from 'antd';
import type { ReactNode } from 'react';
import type { Count } from '../../../core/fieldwork/count';
import { hasModuleDates, isFinal, type Stage } from '../../../core/survey/timing';
import { describeTiming } from '../../../core/survey/window';
import { counted } from '../../../text/words';
import { IfPublished } from '../../parts/IfPublished';
import { Panel } from '../../parts/Page';
import { PageLink } from '../../parts/PageLink';
import { surveyName } from '../../parts/surveyName';
import { useSession, useSurvey } from '../../session/session';
import type { ResultOf } from '../../useTask';
import { DatesForm } from '../setup/DatesForm';

interface Props {
  state: ResultOf<'describeState'>;
  publication: ResultOf<'readExtent'>;
  count: Count | null | undefined;
  onChange: () => void;
}

const screen = <PageLink to="comments">screen the comments</PageLink>;

const SET_UP = (
  <>
    Next: <PageLink to="setup">go through the checklist</PageLink>.
  </>
);

const FINISH_CLOSING = (
  <>
    Closing has begun. If it was interrupted, <PageLink to="close">finish it</PageLink>.
  </>
);

function afterTheLastAnswer({ state, publication }: Props, noun: string): ReactNode {
  const { isPublishing, whyNot } = state;
  if (whyNot.publish) return SET_UP;
  if (isPublishing) {
    return (
      <>
        Publishing has begun. If it was interrupted, <PageLink to="publish">finish it</PageLink>.
      </>
    );
  }
  return publication.status === 'published' && !publication.isPartial ? (
    <>
      Its results are published. Next: <PageLink to="close">close the {noun}</PageLink>, which
      erases the students' names.
    </>
  ) : (
    <>
      Next: {screen}, and then <PageLink to="publish">publish the results</PageLink>.
    </>
  );
}

function Advice(props: Props) {
  const { state, count } = props;
  const { noun, now } = useSurvey();
  const grace = counted(useSession().settings.graceHours, 'hour');
  const advice: Record<Stage, ReactNode> = {
    undated: SET_UP,
    // Between one module's close and the next one's opening, there is nothing to set up.
    waiting: (state.span.opensAt ?? Infinity) > now() && SET_UP,
    open: (
      <>
        Next: <PageLink to="invite">invite and remind the students</PageLink>.
      </>
    ),
    extension: (
      <>
        Answers can still arrive until {grace} after the last day of{' '}
        <PageLink to="students">a student with more time</PageLink>. Meanwhile you can {screen}.
      </>
    ),
    grace: (
      <>
        Answers can still arrive until {grace} after the close. Meanwhile you can {screen}.
      </>
    ),
    final: afterTheLastAnswer(props, noun),
    copying: FINISH_CLOSING,
    erasing: FINISH_CLOSING,
    closed: (
      <>
        It is archived, and still has <PageLink to="results">its results</PageLink>.
      </>
    ),
  };
  const isIncomplete = state.window.closesAt === null || count?.students === 0;
  return isIncomplete && !state.whyNot.importEnrolments ? SET_UP : advice[state.stage];
}

function FinishedEarly({ state, count, publication }: Props) {
  if (state.phase === 'final') return null;
  const finished = publication.isPartial
    ? publication.ready.length
    : (count?.modules.filter(({ code }) => isFinal(state, code)).length ?? 0);
  if (finished === 0) {
    return publication.isPartial && <p>The modules that have finished are published.</p>;
  }
  return (
    <p>
      {counted(finished, publication.isPartial ? 'more module' : 'module')}{' '}
      {finished === 1 ? 'has' : 'have'} finished. You can {screen} and{' '}
      <PageLink to="publish">publish</PageLink> without waiting for the rest.
    </p>
  );
}

/** Where the survey stands, and what an officer does next. */
export function NextStep(props: Props) {
  const { settings } = useSession();
  const { label, title, now } = useSurvey();
  const { window, unfinished, whyNot } = props.state;
  return (
    <Panel title={surveyName(label, title, settings)}>
      <p>
        {describeTiming({ label: 'The survey', now: now(), settings }, props.state)}{' '}
        <Advice {...props} />
      </p>
      <FinishedEarly {...props} />
      {unfinished.map((change) => (
        <Alert key={change} type="warning" title={change} />
      ))}
      {window.closesAt !== null && !whyNot.setDates && (
        <details>
          <summary>Move the closing date</summary>
          <div className="stack">
            <IfPublished change="later answers" altersFigures />
            <DatesForm
              dates={window}
              hasModuleDates={hasModuleDates(props.state)}
              onSaved={props.onChange}
            />
          </div>
        </details>
      )}
    </Panel>
  );
}
