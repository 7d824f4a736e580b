import { Alert, Button, Input } from 'antd';
import { useState } from 'react';
import { nameOf } from '../../../../domain/surveyId';
import { Panel } from '../../parts/Page';
import { FORMATIVE } from '../../parts/surveyName';
import { TaskStatus } from '../../parts/TaskStatus';
import { useSurvey } from '../../session/session';
import { useTask } from '../../useTask';

/** A survey that was added to the period's main one. Adding it again brings it up to date. */
export function FurtherSurvey(props: { isUnfinished: boolean; onChanged: () => void }) {
  const { label, title, formative, reloadSurveys } = useSurvey();
  const task = useTask('addSurvey');
  const [typed, setTyped] = useState<string>();

  async function update() {
    await task.run({ name: nameOf(label), title: typed });
    reloadSurveys();
    props.onChanged();
  }

  return (
    <Panel title={title} lead={formative && FORMATIVE}>
      {props.isUnfinished && !task.running && (
        <Alert
          type="warning"
          title="Adding this survey has not finished. If nobody is still running that, update it."
        />
      )}
      <p>
        Its enrolments and teaching were copied from the main survey. Update it to bring in later
        changes, or to change its title.
      </p>
      <form
        className="row"
        onSubmit={(event) => {
          event.preventDefault();
          if (!task.running) void update();
        }}
      >
        <label className="field choice">
          Title
          <Input
            required
            value={typed ?? title}
            onChange={({ target }) => setTyped(target.value)}
          />
        </label>
        <Button htmlType="submit">Update from the main survey</Button>
      </form>
      <TaskStatus task={task} doing="Updating. Keep this page open" done={task.result?.summary} />
    </Panel>
  );
}
