import { Button, Input } from 'antd';
import dayjs from 'dayjs';
import { useState } from 'react';
import { formatDate } from '../../../../domain/time';
import { describeClose } from '../../../core/survey/window';
import { counted } from '../../../text/words';
import { Choice } from '../../parts/Choice';
import { IfPublished } from '../../parts/IfPublished';
import { TaskStatus } from '../../parts/TaskStatus';
import { useSession } from '../../session/session';
import { useTask, type ResultOf } from '../../useTask';

interface Props {
  student: ResultOf<'findStudent'>;
  onChange: () => void;
}

/** For the module with that `code`, or else for all of the student's. */
export function Reopen({ student, code, onChange }: Props & { code?: string }) {
  const { email, modules } = student;
  const module = modules.find((each) => each.code === code);
  const { canReopen, hasMoreTime } = module ?? student;
  const { settings } = useSession();
  const [lastDay, setLastDay] = useState('');
  const task = useTask('reopen');
  const withdrawal = useTask('withdrawMoreTime');
  const isBusy = task.running || withdrawal.running;
  function reopen(until?: string) {
    withdrawal.reset();
    void task.run(email, until, code).then(onChange);
  }
  function withdraw() {
    task.reset();
    void withdrawal.run(email, code).then(onChange);
  }
  const done =
    task.result &&
    [
      task.result.modules > 0 && `Unlocked ${counted(task.result.modules, 'module')}.`,
      task.result.days.join(' ') ||
        `${email} can answer until ${describeClose(task.result.window, settings)}.`,
      ...task.result.left,
    ]
      .filter(Boolean)
      .join(' ');
  return (
    <>
      <IfPublished change="later answers" altersFigures code={module?.reportedAs} />
      {canReopen && (
        <p className="row">
          <Button disabled={isBusy} onClick={() => reopen()}>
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
        <Button htmlType="submit" disabled={isBusy}>
          Give more time
        </Button>
      </form>
      <p className="quiet">
        More time also unlocks what they have submitted, which counts until they submit again.{' '}
        {code ? 'Its results' : 'Results'} cannot be published until their time is over.
      </p>
      {hasMoreTime && (
        <p className="row">
          <Button disabled={isBusy} onClick={withdraw}>
            Withdraw more time
          </Button>
          <span className="quiet">
            They get the same closing day as the others. What they have submitted still counts.
          </span>
        </p>
      )}
      <TaskStatus task={task} doing="Saving" done={done} />
      <TaskStatus
        task={withdrawal}
        doing="Saving"
        done={`${email} no longer has more time than the others${code ? ` in ${code}` : ''}.`}
      />
    </>
  );
}

/** Nothing is chosen at first, as more time in every module could reopen one that is published. */
export function ReopenModule({ student, onChange }: Props) {
  const [code, setCode] = useState<string>();
  return (
    <>
      <Choice
        label="Reopen, or give more time in"
        value={code}
        options={[
          ...student.modules.map(({ code, name }) => ({ value: code, label: `${code} ${name}` })),
          { value: '', label: 'All their modules' },
        ]}
        onChange={setCode}
      />
      {code !== undefined && (
        <Reopen key={code} {...{ student, onChange }} code={code === '' ? undefined : code} />
      )}
    </>
  );
}
