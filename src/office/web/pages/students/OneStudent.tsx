import { useEffect, useRef } from 'react';
import { surveyStateAt } from '../../../../domain/surveyWindow';
import { describeClose } from '../../../core/survey/window';
import { counted } from '../../../text/words';
import { AddressForm } from '../../parts/AddressForm';
import { DataTable } from '../../parts/DataTable';
import { ModuleDates } from '../../parts/ModuleDates';
import { Panel } from '../../parts/Page';
import { TaskStatus } from '../../parts/TaskStatus';
import { useSession, useSurvey } from '../../session/session';
import type { ResultOf, Task } from '../../useTask';
import { Reopen, ReopenModule } from './Reopen';

type Student = ResultOf<'findStudent'>;

const stateOf = ({ submitted, hasBegun }: Student['modules'][number]) =>
  submitted ? 'Submitted' : hasBegun ? 'Begun' : 'Not begun';

/** A module that has closed is open to one student, and closed to the next, while more time runs. */
function TheirDates({ phase, window }: Student['modules'][number]) {
  const isOpen = surveyStateAt(window, useSurvey().now()) === 'Open';
  return <ModuleDates phase={phase === 'extension' && isOpen ? 'open' : phase} window={window} />;
}

function Found({ student, onChange }: { student: Student; onChange: () => void }) {
  const { settings } = useSession();
  const { noun } = useSurvey();
  const { email, modules, window, unlocked } = student;
  const isDated = modules.some(
    ({ window: { start, closed } }) => start !== window.start || closed !== window.closed,
  );
  const Form = isDated ? ReopenModule : Reopen;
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
            ? `This ${noun} is archived, so it no longer says who was enrolled.`
            : `This address is not enrolled in this ${noun}. Check its spelling, and the ${noun}.`}
        </p>
      ) : (
        <>
          {!isDated && <p>Their survey runs to {describeClose(window, settings)}.</p>}
          <DataTable
            name="modules"
            rows={modules}
            columns={[
              { title: 'Module', render: (_, { code, name }) => `${code} ${name}` },
              {
                title: 'Their dates',
                hidden: !isDated,
                render: (_, module) => <TheirDates {...module} />,
              },
              { title: 'So far', render: (_, module) => stateOf(module) },
            ]}
          />
          {unlocked > 0 && (
            <p>
              More time has unlocked {counted(unlocked, 'submitted module')}. What they submitted
              counts until they submit again.
            </p>
          )}
          {student.canSetMoreTime && <Form {...{ student, onChange }} />}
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
