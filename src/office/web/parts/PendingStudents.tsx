import { Button, Radio } from 'antd';
import { useMemo, useState, type ReactNode } from 'react';
import { byCode, formatNumber, timeInWords } from '../../text/words';
import { useSession, useSurvey } from '../session/session';
import type { Query, ResultOf } from '../useTask';
import { Choice } from './Choice';
import { TaskStatus } from './TaskStatus';

type Pending = NonNullable<ResultOf<'listPending'>>['pending'];

interface Props {
  list: Query<'listPending'>;
  /** Has a large period read. */
  onAsk: () => void;
  /** Draws the chosen students. */
  children: (students: Pending) => ReactNode;
}

const groupsOf = (pending: Pending) => [
  { name: 'All', students: pending },
  { name: 'Not begun', students: pending.filter(({ hasBegun }) => !hasBegun) },
  { name: 'Begun, not submitted', students: pending.filter(({ hasBegun }) => hasBegun) },
];

const openModules = (pending: Pending) =>
  [...new Set(pending.flatMap(({ open }) => open))].sort(byCode);

/** The students who have a module left to submit, with a choice of how far they are. */
export function PendingStudents({ list, onAsk, children }: Props) {
  const { settings } = useSession();
  const { noun } = useSurvey();
  const [chosen, setChosen] = useState(0);
  const [module, setModule] = useState('');
  const { result } = list;
  const codes = useMemo(() => openModules(result?.hasModuleDates ? result.pending : []), [result]);
  const code = codes.includes(module) ? module : '';
  const groups = useMemo(
    () => groupsOf(result?.pending.filter(({ open }) => !code || open.includes(code)) ?? []),
    [result, code],
  );
  if (result?.isArchived) return <p>This {noun} is archived, and its archive names no student.</p>;
  return (
    <>
      <TaskStatus task={list} doing="Reading the records" />
      {list.status === 'done' && !result && (
        <p className="row">
          <Button onClick={onAsk}>List them</Button>
          <span className="quiet">
            This reads every record, which takes a while in a large college.
          </span>
        </p>
      )}
      {result && (
        <>
          {codes.length > 0 && (
            <Choice
              label="Still to submit"
              value={code}
              options={[
                { value: '', label: 'Any open module' },
                ...codes.map((value) => ({ value, label: value })),
              ]}
              onChange={setModule}
            />
          )}
          <Radio.Group
            aria-label="Which students"
            value={chosen}
            onChange={({ target }) => setChosen(Number(target.value))}
            options={groups.map(({ name, students }, value) => ({
              value,
              label: `${name} (${formatNumber(students.length)})`,
            }))}
          />
          {children(groups[chosen]?.students ?? [])}
          <p className="row">
            <span className="quiet">Read on {timeInWords(result.readAt, settings)}.</span>
            <Button onClick={list.reload}>Read again</Button>
          </p>
        </>
      )}
    </>
  );
}
