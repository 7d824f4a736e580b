import { Alert, Button, Input } from 'antd';
import { useState, type SubmitEvent } from 'react';
import { PageLink } from '../../parts/PageLink';
import { TaskStatus } from '../../parts/TaskStatus';
import { useSurvey } from '../../session/session';
import { useQuery } from '../../useTask';
import { List, Warnings } from './Lines';

/** Says what closing loses, and then asks for the survey's name. */
export function CloseForm({ name, onClose }: { name: string; onClose: (typed: string) => void }) {
  const { formative } = useSurvey();
  const preview = useQuery('previewClosing');
  const [typed, setTyped] = useState('');
  const [isWrong, setWrong] = useState(false);
  if (!preview.result) return <TaskStatus task={preview} doing="Reading the results" />;

  function onSubmit(event: SubmitEvent) {
    event.preventDefault();
    if (typed.trim() === name) onClose(typed);
    else setWrong(true);
  }

  return (
    <>
      <h3>What closing erases for good</h3>
      <List lines={preview.result.losses} />
      <p>
        <b>It keeps</b> every report and export, {formative ? 'and' : ''} each module's response
        rate{formative ? '' : ', and comparisons with later periods'}. You can still{' '}
        <PageLink to="comments">screen the comments</PageLink> and{' '}
        <PageLink to="publish">publish</PageLink> afterwards.
      </p>
      <Warnings lines={[...preview.warnings, ...preview.result.warnings]} />
      <form className="row" onSubmit={onSubmit}>
        <label className="field">
          <span>
            To confirm, type <b>{name}</b>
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
      {isWrong && <Alert type="error" title={`That is not ${name}. Nothing was erased.`} />}
    </>
  );
}
