import { Alert } from 'antd';
import type { ReactNode } from 'react';
import type { Count } from '../../../core/fieldwork/count';
import type { Stage } from '../../../core/survey/timing';
import { describeWindow } from '../../../core/survey/window';
import { counted, periodInWords } from '../../../text/words';
import { IfPublished } from '../../parts/IfPublished';
import { Panel } from '../../parts/Page';
import { PageLink } from '../../parts/PageLink';
import { usePeriod, useSession } from '../../session/session';
import type { ResultOf } from '../../useTask';
import { DatesForm } from '../setup/DatesForm';

interface Props {
  state: ResultOf<'describeState'>;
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

function afterTheLastAnswer({ publication, isPublishing, whyNot }: Props['state']): ReactNode {
  if (whyNot.publish) return SET_UP;
  if (isPublishing) {
    return (
      <>
        Publishing has begun. If it was interrupted, <PageLink to="publish">finish it</PageLink>.
      </>
    );
  }
  return publication === 'published' ? (
    <>
      Its results are published. Next: <PageLink to="close">close the period</PageLink>, which
      erases the students' names.
    </>
  ) : (
    <>
      Next: {screen}, and then <PageLink to="publish">publish the results</PageLink>.
    </>
  );
}

function Advice({ state, count }: Props) {
  const grace = counted(useSession().settings.graceHours, 'hour');
  const advice: Record<Stage, ReactNode> = {
    undated: SET_UP,
    waiting: SET_UP,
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
    final: afterTheLastAnswer(state),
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

/** Where the period stands, and what an officer does next. */
export function NextStep(props: Props) {
  const { settings } = useSession();
  const { label, now } = usePeriod();
  const { window, unfinished, whyNot } = props.state;
  return (
    <Panel title={periodInWords(label, settings)}>
      <p>
        {describeWindow({ label: 'The survey', now: now(), settings }, window)}{' '}
        <Advice {...props} />
      </p>
      {unfinished.map((change) => (
        <Alert key={change} type="warning" title={change} />
      ))}
      {window.closesAt !== null && !whyNot.setDates && (
        <details>
          <summary>Move the closing date</summary>
          <div className="stack">
            <IfPublished change="later answers" altersFigures />
            <DatesForm dates={window} onSaved={props.onChange} />
          </div>
        </details>
      )}
    </Panel>
  );
}
