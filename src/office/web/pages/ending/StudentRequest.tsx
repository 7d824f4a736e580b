import { Alert, Button } from 'antd';
import { useState } from 'react';
import type { StudentSummary } from '../../../core/privacy/erase';
import { AddressForm } from '../../parts/AddressForm';
import { download } from '../../parts/download';
import { Panel } from '../../parts/Page';
import { TaskStatus } from '../../parts/TaskStatus';
import { useRunner, useTask } from '../../useTask';
import { List } from './Lines';
import { Outcome } from './Outcome';

function Found({ email, stored, remains }: StudentSummary) {
  const exporting = useTask('exportStudent');
  const erasing = useTask('eraseStudent');
  const [isAsking, setAsking] = useState(false);
  const isStored = stored.length > 0 && erasing.status !== 'done';

  async function save() {
    const exported = await exporting.run(email);
    // The browser's list of downloads outlasts a sign-out, so the name has no address.
    if (exported) download('student-data.json', exported.result);
  }

  function erase() {
    setAsking(false);
    void erasing.run(email);
  }

  return (
    <>
      {stored.length === 0 && <p role="status">Nothing is stored about {email}.</p>}
      {isStored && (
        <>
          <h3 className="lines">Stored about {email}</h3>
          <List lines={stored} />
          <div className="row">
            <Button loading={exporting.running} onClick={() => void save()}>
              Download their data
            </Button>
            <Button
              danger={!isAsking}
              disabled={erasing.running}
              onClick={() => setAsking(!isAsking)}
            >
              {isAsking ? 'Keep their data' : 'Erase their data…'}
            </Button>
          </div>
          <TaskStatus
            task={exporting}
            doing="Collecting"
            done="The file names the student beside their answers. Give it to them alone, and delete your copy."
          />
        </>
      )}
      {isAsking && (
        <>
          <Alert
            type="warning"
            title="This cannot be undone. Their answers leave the results of every survey above, their comments leave the published reports, and they can no longer answer an open survey."
          />
          <div>
            <Button type="primary" danger onClick={erase}>
              Erase for good
            </Button>
          </div>
        </>
      )}
      <Outcome task={erasing} doing="Erasing" done={`Erased ${email}.`} />
      <h3>What erasing does not reach</h3>
      <List lines={erasing.result?.remains ?? remains} />
    </>
  );
}

export function StudentRequest() {
  const summary = useRunner('summariseStudent');
  return (
    <Panel
      title="One student's data"
      lead="For a student who asks to see their data, or to have it erased. This covers every survey of every period."
    >
      <AddressForm onFind={summary.run} />
      <TaskStatus task={summary} doing="Looking" />
      {summary.status === 'done' && summary.result && <Found {...summary.result} />}
    </Panel>
  );
}
