import { Alert, Button, Input } from 'antd';
import { useState, type SubmitEvent } from 'react';
import { PageLink } from '../../parts/PageLink';
import { TaskStatus } from '../../parts/TaskStatus';
import { usePeriod } from '../../session/session';
import { useQuery } from '../../useTask';
import { List, Warnings } from './Lines';

/** Says what closing loses, and then asks for the period's name. */
export function CloseForm({ onClose }: { onClose: (typed: string) => void }) {
  const { label } = usePeriod();
  const preview = useQuery('previewClosing');
  const [typed, setTyped] = useState('');
  const [isWrong, setWrong] = useState(false);
  if (!preview.result) return <TaskStatus task={preview} doing="Reading the results" />;

  function onSubmit(event: SubmitEvent) {
    event.preventDefault();
    if (typed.trim() === label) onClose(typed);
    else setWrong(true);
  }

  return (
    <>
      <h3>What closing erases for good</h3>
      <List lines={preview.result.losses} />
      <p>
        <b>It keeps</b> every report and export, each module's response rate, and comparisons with
        later periods. You can still <PageLink to="comments">screen the comments</PageLink> and{' '}
        <PageLink to="publish">publish</PageLink> afterwards.
      </p>
      <Warnings lines={[...preview.warnings, ...preview.result.warnings]} />
      <form className="row" onSubmit={onSubmit}>
        <label className="field">
          <span>
            To confirm, type <b>{label}</b>
          </span>
          <Input
            required
            autoComplete="off"
            spellCheck={false}
            aria-invalid={isWrong}
            value={typed}
            onChange={({ target }) => {
              setTyped(target.value);
              setWrong(false);
            }}
          />
        </label>
        <Button type="primary" danger htmlType="submit">
          Archive and erase
        </Button>
      </form>
      {isWrong && <Alert type="error" title={`That is not ${label}. Nothing was erased.`} />}
    </>
  );
}
