import { Alert, Button } from 'antd';
import { Page, Panel } from '../parts/Page';
import { PageLink } from '../parts/PageLink';
import { TaskStatus } from '../parts/TaskStatus';
import { useSurvey } from '../session/session';
import { useTask } from '../useTask';
import { CloseForm } from './ending/CloseForm';
import { Outcome } from './ending/Outcome';
import { StudentRequest } from './ending/StudentRequest';
import { useEnding, type Ending } from './ending/useEnding';

const UNFINISHED = {
  copying: 'Closing was begun, and nothing has been erased yet. It takes no changes.',
  erasing: 'The archive is complete and checked, but the records are not all erased yet.',
  closed: 'Some records were added while it was being closed. They are not in the archive.',
};

const HIDDEN_WORDS = 'Some words that were withheld or redacted after closing are still stored.';

interface Props {
  ending: Ending;
  onClose: (typed: string | null) => void;
  onCancel: () => void;
}

function Step({ ending, onClose, onCancel }: Props) {
  const { noun } = useSurvey();
  const { closing, cannotClose, hasRecords, hasHiddenWords } = ending;
  if (closing === 'closed' && !hasRecords && !hasHiddenWords) {
    return (
      <p>
        This {noun} is closed. <PageLink to="results">Its results</PageLink> come from the archive,
        and can still be screened and published.
      </p>
    );
  }
  if (closing) {
    return (
      <>
        <Alert
          type="warning"
          title={`${hasHiddenWords ? HIDDEN_WORDS : UNFINISHED[closing]} It is safe to finish now, even if a colleague is doing so too.`}
        />
        <div className="row">
          <Button type="primary" danger onClick={() => onClose(null)}>
            Finish closing
          </Button>
          {closing === 'copying' && <Button onClick={onCancel}>Stop, and keep the records</Button>}
        </div>
      </>
    );
  }
  if (!hasRecords) return <p>This {noun} has no students, so there is nothing to close.</p>;
  if (cannotClose) return <p>It cannot be closed yet. {cannotClose}</p>;
  return <CloseForm name={ending.confirmation} onClose={onClose} />;
}

export function Close() {
  const { noun } = useSurvey();
  const closing = useTask('closePeriod');
  const cancelling = useTask('cancelClosing');
  const { ending, reading, start, withReload } = useEnding(closing, cancelling);
  return (
    <Page title="Close" lead="Keep students' names no longer than you need them.">
      <Panel
        title={`Close the ${noun}`}
        lead="Closing copies the results into an archive that names no student, checks it against the records, and only then erases them."
      >
        <Outcome
          task={withReload(closing)}
          doing="Closing"
          done="The results are archived, and the records are erased."
        />
        <Outcome
          task={withReload(cancelling)}
          doing="Stopping"
          done="Closing is stopped. Nothing was erased."
        />
        {reading && <TaskStatus task={reading} />}
        {ending && (
          <Step
            ending={ending}
            onClose={(typed) => start(() => closing.run(typed))}
            onCancel={() => start(cancelling.run)}
          />
        )}
        {ending?.otherRecords && <Alert type="warning" title={ending.otherRecords} />}
      </Panel>
      {/* What it has found about a student is out of date once the records are erased. */}
      <StudentRequest key={closing.status} />
    </Page>
  );
}
