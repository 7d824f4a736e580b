import { Button, Checkbox, Input } from 'antd';
import { useState } from 'react';
import { Link } from 'react-router-dom';
import { tidy } from '../../../text/words';
import { Panel } from '../../parts/Page';
import { searchFor } from '../../parts/surveyName';
import { TaskStatus } from '../../parts/TaskStatus';
import { useSurvey } from '../../session/session';
import { useTask } from '../../useTask';
import type { NewSurvey } from '../../worker/tasks/surveys';

export function AddSurvey() {
  const { reloadSurveys } = useSurvey();
  const task = useTask('addNewSurvey');
  const [typed, setTyped] = useState<NewSurvey>({ name: '', title: '', formative: false });
  const edit = (change: Partial<NewSurvey>) => setTyped({ ...typed, ...change });
  return (
    <Panel
      title="Add a survey"
      lead="It starts with this period's enrolments and teaching, and has its own questions and dates."
    >
      <form
        className="stack"
        onSubmit={(event) => {
          event.preventDefault();
          if (task.running) return;
          // One that was cut off may exist all the same.
          void task.run({ ...typed, title: tidy(typed.title) }).then(reloadSurveys);
        }}
      >
        <div className="row">
          <label className="field choice">
            Title, which students see
            <Input
              required
              autoComplete="off"
              placeholder="Mid-term feedback"
              value={typed.title}
              onChange={({ target }) => edit({ title: target.value })}
            />
          </label>
          <label className="field">
            Short name, for links and files
            <Input
              required
              autoComplete="off"
              autoCapitalize="none"
              placeholder="midterm"
              value={typed.name}
              onChange={({ target }) => edit({ name: target.value.trim().toLowerCase() })}
            />
          </label>
        </div>
        <Checkbox
          checked={typed.formative}
          onChange={({ target }) => edit({ formative: target.checked })}
        >
          Formative: its results go to its lecturers alone, and into no comparison. This cannot be
          undone.
        </Checkbox>
        <div>
          <Button type="primary" htmlType="submit">
            Add the survey
          </Button>
        </div>
      </form>
      <TaskStatus
        task={task}
        doing="Adding the survey. Keep this page open"
        done={
          task.result && (
            <>
              {task.result.summary} Next:{' '}
              <Link to={`/office/setup?${searchFor(task.result.id)}`}>
                give it questions and dates
              </Link>
              .
            </>
          )
        }
      />
    </Panel>
  );
}
