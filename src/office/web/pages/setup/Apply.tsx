import { Alert, Button, Checkbox } from 'antd';
import { useState } from 'react';
import { counted } from '../../../text/words';
import { download } from '../../parts/download';
import { TaskStatus } from '../../parts/TaskStatus';
import { useTask } from '../../useTask';

interface Props {
  id: string;
  /** How many records with answers would be removed. */
  answered: number | undefined;
  onApply: () => void;
}

/** A page cannot tell whether a download was saved, so it asks before it removes an answer. */
export function Apply({ id, answered, onApply }: Props) {
  const backup = useTask('importBackup');
  const [hasBackup, setHasBackup] = useState(false);

  async function save() {
    const file = (await backup.run(id))?.result;
    if (file) download(file.name, file.content);
    setHasBackup(false);
  }

  return (
    <>
      {answered && (
        <>
          <Alert
            type="warning"
            title={`This removes ${counted(answered, 'enrolment')} with answers.`}
            description="Download the backup first: it is the only way to put them back. It names students beside their answers, so keep it private, and never leave it on a shared PC."
          />
          <div className="row">
            <Button onClick={() => void save()}>Download the backup</Button>
            {backup.result && (
              <Checkbox checked={hasBackup} onChange={({ target }) => setHasBackup(target.checked)}>
                I have saved {backup.result.name}
              </Checkbox>
            )}
          </div>
          <TaskStatus task={backup} />
        </>
      )}
      <div>
        <Button type="primary" disabled={Boolean(answered) && !hasBackup} onClick={onApply}>
          Apply
        </Button>
      </div>
    </>
  );
}
