import { Button, Input } from 'antd';
import dayjs from 'dayjs';
import { useState } from 'react';
import { formatDate } from '../../../../domain/time';
import { describeClose } from '../../../core/survey/window';
import { counted } from '../../../text/words';
import { IfPublished } from '../../parts/IfPublished';
import { TaskStatus } from '../../parts/TaskStatus';
import { useSession } from '../../session/session';
import { useTask, type ResultOf } from '../../useTask';

interface Props {
  student: ResultOf<'findStudent'>;
  onChange: () => void;
}

export function Reopen({ student: { email, canReopen }, onChange }: Props) {
  const { settings } = useSession();
  const [lastDay, setLastDay] = useState('');
  const task = useTask('reopen');
  const reopen = (until?: string) => void task.run(email, until).then(onChange);
  const done =
    task.result &&
    `Unlocked ${counted(task.result.modules, 'module')}. ${email} can answer until ${describeClose(task.result.window, settings)}.`;
  return (
    <>
      <IfPublished change="later answers" altersFigures />
      {canReopen && (
        <p className="row">
          <Button disabled={task.running} onClick={() => reopen()}>
            Reopen
          </Button>
          <span className="quiet">
            Their answers stay, and are out of the results until they submit again.
          </span>
        </p>
      )}
      <form
        className="row"
        onSubmit={(event) => {
          event.preventDefault();
          reopen(formatDate(dayjs(lastDay)));
        }}
      >
        <label className="field">
          Their own closing day
          <Input
            type="date"
            required
            value={lastDay}
            onChange={({ target }) => setLastDay(target.value)}
          />
        </label>
        <Button htmlType="submit" disabled={task.running}>
          Give more time
        </Button>
      </form>
      <p className="quiet">
        More time also unlocks what they have submitted, which counts until they submit again.
        Results cannot be published until their time is over.
      </p>
      <TaskStatus task={task} doing="Saving" done={done} />
    </>
  );
}
