import { surveyStateAt } from '../../../../domain/surveyWindow';
import type { Count } from '../../../core/fieldwork/count';
import { describeWindow } from '../../../core/survey/window';
import { counted, periodInWords } from '../../../text/words';
import { IfPublished } from '../../parts/IfPublished';
import { Panel } from '../../parts/Page';
import { PageLink } from '../../parts/PageLink';
import { usePeriod, useSession } from '../../session/session';
import type { ResultOf } from '../../useTask';
import { DatesForm } from '../setup/DatesForm';

type Props = Omit<ResultOf<'readOverview'>, 'count'> & {
  count: Count | null | undefined;
  onChange: () => void;
};

const screen = <PageLink to="comments">screen the comments</PageLink>;

function Advice({ window, phase, count, isPublished, closing }: Props) {
  const { graceHours } = useSession().settings;
  const state = surveyStateAt(window, usePeriod().now());
  if (closing === 'closed') {
    return (
      <>
        It is archived, and still has <PageLink to="results">its results</PageLink>.
      </>
    );
  }
  if (closing) {
    return (
      <>
        Closing has begun. If it was interrupted, <PageLink to="close">finish it</PageLink>.
      </>
    );
  }
  if (window.closesAt === null || count?.students === 0 || state === 'Wait') {
    return (
      <>
        Next: <PageLink to="setup">go through the checklist</PageLink>.
      </>
    );
  }
  if (state === 'Open') {
    return (
      <>
        Next: <PageLink to="invite">invite and remind the students</PageLink>.
      </>
    );
  }
  if (phase !== 'final') {
    const after = phase === 'grace' ? 'the close' : 'the last day of a student with more time';
    return (
      <>
        Answers can still arrive until {counted(graceHours, 'hour')} after {after}. Meanwhile you
        can {screen}.
      </>
    );
  }
  return isPublished ? (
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

/** Where the period stands, and what an officer does next. */
export function NextStep(props: Props) {
  const { settings } = useSession();
  const { label, now } = usePeriod();
  const state = describeWindow({ label: 'The survey', now: now(), settings }, props.window);
  return (
    <Panel title={periodInWords(label, settings)}>
      <p>
        {state} <Advice {...props} />
      </p>
      {props.window.closesAt !== null && !props.closing && (
        <details>
          <summary>Move the closing date</summary>
          <div className="stack">
            <IfPublished change="later answers" altersFigures />
            <DatesForm dates={props.window} onSaved={props.onChange} />
          </div>
        </details>
      )}
    </Panel>
  );
}
