import { Button, Checkbox, Input } from 'antd';
import { useState } from 'react';
import { download } from '../../parts/download';
import { Panel } from '../../parts/Page';
import { TaskStatus } from '../../parts/TaskStatus';
import { useRunner, useTask, type ResultOf } from '../../useTask';
import { List, Warnings } from '../ending/Lines';
import { Outcome } from '../ending/Outcome';
import { without } from './choices';

function Moves({ review, onMove }: { review: ResultOf<'reviewRename'>; onMove: () => void }) {
  const { from, to, lines, warnings, backups } = review;
  const [downloaded, setDownloaded] = useState<string[]>([]);
  const [saved, setSaved] = useState<string[]>([]);
  return (
    <>
      <h3 className="lines" role="status">
        To move from {from} to {to}
      </h3>
      <List lines={lines} />
      <Warnings lines={warnings} />
      {backups.length > 0 && (
        <p>
          Download both sets of answers first. The file names the student, so keep it private, and
          never leave it on a shared PC.
        </p>
      )}
      {backups.map(({ period, name, content }) => (
        <div className="row" key={name}>
          <Button
            onClick={() => {
              download(name, content);
              setDownloaded([...downloaded, name]);
            }}
          >
            Download the backup{backups.length > 1 && ` of ${period}`}
          </Button>
          {downloaded.includes(name) && (
            <Checkbox
              checked={saved.includes(name)}
              onChange={({ target }) =>
                setSaved(target.checked ? [...saved, name] : without(saved, name))
              }
            >
              I have saved {name}
            </Checkbox>
          )}
        </div>
      ))}
      <div>
        <Button type="primary" disabled={saved.length < backups.length} onClick={onMove}>
          Move to the new address
        </Button>
      </div>
    </>
  );
}

export function Rename({ onChanged }: { onChanged: () => void }) {
  const [typed, setTyped] = useState({ from: '', to: '' });
  const review = useRunner('reviewRename');
  const moving = useTask('rename');
  const shown = review.status === 'done' ? review.result : undefined;

  const field = (name: keyof typeof typed, label: string) => (
    <label className="field choice">
      {label}
      <Input
        required
        inputMode="email"
        autoComplete="off"
        readOnly={moving.running}
        value={typed[name]}
        onChange={({ target }) => {
          setTyped({ ...typed, [name]: target.value });
          review.reset();
          moving.reset();
        }}
      />
    </label>
  );

  return (
    <Panel
      title="Change an address"
      lead="For a student, lecturer, head or dean whose address has changed or was mistyped. Their answers, teaching and reports follow, in every period."
    >
      <form
        className="row"
        onSubmit={(event) => {
          event.preventDefault();
          if (moving.running) return;
          moving.reset();
          void review.run(typed);
        }}
      >
        {field('from', 'Old address')}
        {field('to', 'New address')}
        <Button htmlType="submit">Check</Button>
      </form>
      <TaskStatus task={review} doing="Looking" />
      {shown && moving.status === 'idle' && (
        <Moves review={shown} onMove={() => void moving.run(typed, shown.seen).then(onChanged)} />
      )}
      <Outcome
        task={moving}
        doing="Moving. Keep this page open"
        done={`Moved to ${shown?.to}. Use the new address in the files that you import.`}
      />
      {moving.status === 'failed' && (
        <p className="quiet">No answer is lost. Check again to see what is left to do.</p>
      )}
    </Panel>
  );
}
