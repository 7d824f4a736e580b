import { Button } from 'antd';
import { download } from './parts/download';
import { TaskStatus } from './parts/TaskStatus';
import { useRunner } from './useTask';

/** It is made at the press from what is published then, so it never has what was taken back. */
export function OwnRecord() {
  const making = useRunner('makeOwnRecord');
  async function save(withComments: boolean) {
    const made = await making.run(withComments);
    if (made) download(made.result.name, made.result.html);
  }
  return (
    <details className="own-record">
      <summary>Your record</summary>
      <div className="stack">
        <p>
          All your modules and years in one document for a promotion committee, with each class's
          size, means and margins. It compares you with nobody, and leaves out surveys that were for
          you alone.
        </p>
        <div className="row">
          <Button onClick={() => void save(false)}>Save without comments</Button>
          <Button onClick={() => void save(true)}>Save with comments</Button>
        </div>
        <TaskStatus task={making} />
      </div>
    </details>
  );
}
