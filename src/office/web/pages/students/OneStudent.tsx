import { useEffect, useRef } from 'react';
import { describeClose } from '../../../core/survey/window';
import { counted } from '../../../text/words';
import { AddressForm } from '../../parts/AddressForm';
import { DataTable } from '../../parts/DataTable';
import { Panel } from '../../parts/Page';
import { TaskStatus } from '../../parts/TaskStatus';
import { useSession } from '../../session/session';
import type { ResultOf, Task } from '../../useTask';
import { Reopen } from './Reopen';

type Student = ResultOf<'findStudent'>;

const stateOf = ({ submitted, hasBegun }: Student['modules'][number]) =>
  submitted ? 'Submitted' : hasBegun ? 'Begun' : 'Not begun';

function Found({ student, onChange }: { student: Student; onChange: () => void }) {
  const { settings } = useSession();
  const { email, modules, window, unlocked } = student;
  const heading = useRef<HTMLHeadingElement>(null);
  useEffect(() => heading.current?.focus(), []);
  return (
    <>
      <h3 ref={heading} tabIndex={-1}>
        {email}
      </h3>
      {modules.length === 0 ? (
        <p>
          {student.isArchived
            ? 'This period is archived, so it no longer says who was enrolled.'
            : 'This address is not enrolled in this period. Check its spelling, and the period.'}
        </p>
      ) : (
        <>
          <p>Their survey runs to {describeClose(window, settings)}.</p>
          <DataTable
            name="modules"
            rows={modules}
            columns={[
              { title: 'Module', render: (_, { code, name }) => `${code} ${name}` },
              { title: 'So far', render: (_, module) => stateOf(module) },
            ]}
          />
          {unlocked > 0 && (
            <p>
              More time has unlocked {counted(unlocked, 'submitted module')}. What they submitted
              counts until they submit again.
            </p>
          )}
          {student.canSetMoreTime && <Reopen {...{ student, onChange }} />}
        </>
      )}
    </>
  );
}

export function OneStudent({
  student,
  onChange,
}: {
  student: Task<'findStudent'>;
  onChange: () => void;
}) {
  const found = student.status === 'failed' ? undefined : student.result;
  return (
    <Panel title="Find a student">
      <AddressForm onFind={student.run} />
      <TaskStatus task={student} doing="Looking" />
      {found && (
        <Found
          key={found.email}
          student={found}
          onChange={() => {
            void student.run(found.email);
            onChange();
          }}
        />
      )}
    </Panel>
  );
}
