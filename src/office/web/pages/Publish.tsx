import { Alert, Button } from 'antd';
import { useState } from 'react';
import type { Publication } from '../../core/release/publication/status';
import { counted, listed, timeInWords } from '../../text/words';
import { Page, Panel } from '../parts/Page';
import { FORMATIVE } from '../parts/surveyName';
import { TaskStatus } from '../parts/TaskStatus';
import { RepliesPanel } from '../replies/RepliesPanel';
import { useSession, useSurvey } from '../session/session';
import { useTask } from '../useTask';
import { Outcome } from './ending/Outcome';
import { PublishForm } from './ending/PublishForm';
import { useEnding, type Ending } from './ending/useEnding';

function Published({
  publication,
  onTakeBack,
}: {
  publication: Publication;
  onTakeBack: () => void;
}) {
  const { settings } = useSession();
  const { formative } = useSurvey();
  const { at, readers, waiting } = publication;
  return (
    <Panel title="Published">
      <p>
        Published to {counted(readers, 'reader')} on {timeInWords(at ?? 0, settings)}. No e-mail is
        sent, so tell them to sign in at <b className="lines">{location.origin}/results</b>
      </p>
      {waiting.length > 0 && (
        <p>
          Not finished yet, and not published: {listed(waiting)}. Publish again when any of them has
          finished.
        </p>
      )}
      <p className="row">
        <Button danger onClick={onTakeBack}>
          Take back
        </Button>
        <span className="quiet">
          Nobody can open the reports after that. Copies that were saved or printed remain
          {formative
            ? ''
            : ", and a later period's reports compare with this one until they are published again"}
          .
        </span>
      </p>
    </Panel>
  );
}

interface NextProps {
  ending: Ending;
  onPublish: (allowChangedFigures: boolean) => void;
}

/** The form reads every record, so it stays shut while there is no reason to publish again. */
function NextPublication({ ending: { publication, moreReady }, onPublish }: NextProps) {
  const { status, isUnfinished, decisionsChanged, teachingChanged } = publication;
  const isLive = status === 'published';
  const [isOpen, setOpen] = useState(
    !isLive || isUnfinished || decisionsChanged || teachingChanged || moreReady !== null,
  );
  const lead = {
    unpublished:
      'No lecturer or head can see these results yet, unless you have handed them a file.',
    takenBack: 'The results were taken back, so no lecturer or head can see them.',
    published: 'New reports take the place of the published ones, all at once.',
  }[status];
  return (
    <Panel title={isLive ? 'Publish again' : 'Not published'} lead={lead}>
      {isUnfinished && (
        <Alert
          type="warning"
          title="Publishing was begun and has not finished. Readers see nothing of that attempt. Unless a colleague is publishing now, publish again."
        />
      )}
      {decisionsChanged && (
        <Alert
          type="warning"
          title="Decisions about comments have changed. Publish again, so that the reports follow all of them."
        />
      )}
      {teachingChanged && (
        <Alert
          type="warning"
          title="The teaching has changed. Former lecturers, heads and deans keep their reports, and new ones have none, until you publish again."
        />
      )}
      {moreReady && <Alert type="info" title={moreReady} />}
      {isOpen ? (
        <PublishForm onPublish={onPublish} />
      ) : (
        <div>
          <Button onClick={() => setOpen(true)}>Prepare new reports</Button>
        </div>
      )}
    </Panel>
  );
}

export function Publish() {
  const { settings } = useSession();
  const { formative } = useSurvey();
  const publishing = useTask('publish');
  const takingBack = useTask('takeBack');
  const { ending, reading, start, withReload } = useEnding(publishing, takingBack);
  return (
    <Page
      title="Publish"
      lead={`${formative ? FORMATIVE : "Let each lecturer read their own report, each head their department's and each dean their faculty's."} ${formative ? 'Lecturers' : 'They'} see finished figures and screened comments, and never who answered.`}
    >
      <Outcome task={withReload(publishing)} doing="Publishing" done="The results are published." />
      <Outcome
        task={withReload(takingBack)}
        doing="Taking back"
        done="The results are taken back."
      />
      {reading && <TaskStatus task={reading} />}
      {ending?.publication.status === 'published' && (
        <Published publication={ending.publication} onTakeBack={() => start(takingBack.run)} />
      )}
      {ending?.cannotPublish && (
        <Panel title="Not ready to publish">
          <p>{ending.cannotPublish}</p>
          {!ending.isFinal && (
            <p className="quiet">
              Two sets of results from different moments could show what one student answered, so
              only final ones are published.
            </p>
          )}
        </Panel>
      )}
      {ending?.cannotPublish === null && (
        <NextPublication
          ending={ending}
          onPublish={(allowChangedFigures) => start(() => publishing.run({ allowChangedFigures }))}
        />
      )}
      {ending && settings.summaries && !formative && (
        <RepliesPanel isPublished={ending.publication.status === 'published'} />
      )}
    </Page>
  );
}
