import { Button } from 'antd';
import { useState } from 'react';
import { describeClose } from '../../core/survey/window';
import { listed } from '../../text/words';
import { DataTable } from '../parts/DataTable';
import { Page, Panel } from '../parts/Page';
import { PendingStudents } from '../parts/PendingStudents';
import { useSession } from '../session/session';
import { useQuery, useTask } from '../useTask';
import { OneStudent } from './students/OneStudent';

export function Students() {
  const { settings } = useSession();
  const [asked, setAsked] = useState(false);
  const list = useQuery('listPending', asked);
  const student = useTask('findStudent');
  const open = (address: string) => (
    <Button type="link" className="address" onClick={() => void student.run(address)}>
      {/* A narrow screen breaks it before the @, and not inside a word. */}
      <span>
        {address.replace(/@.*/, '')}
        <wbr />
        {address.replace(/^[^@]*/, '')}
      </span>
    </Button>
  );
  const { extensions = [], hasModuleDates = false } = list.result ?? {};
  return (
    <Page title="Students" lead="How far each student is. Their answers are never shown here.">
      <OneStudent student={student} onChange={list.reload} />
      <Panel title="Who has not submitted">
        <PendingStudents list={list} onAsk={() => setAsked(true)}>
          {(rows) => (
            <DataTable
              name="students"
              rows={rows}
              empty="Nobody."
              searchIn={({ address }) => address}
              columns={[
                { title: 'Student', render: (_, { address }) => open(address) },
                { title: 'So far', render: (_, row) => (row.hasBegun ? 'Begun' : 'Not begun') },
                {
                  title: 'Open to them',
                  hidden: !hasModuleDates,
                  render: (_, row) => listed(row.open),
                },
              ]}
            />
          )}
        </PendingStudents>
      </Panel>
      {extensions.length > 0 && (
        <Panel title="Students with more time">
          <DataTable
            name="students"
            rows={extensions}
            columns={[
              { title: 'Student', render: (_, { email }) => open(email) },
              {
                title: 'For',
                hidden: !hasModuleDates,
                render: (_, { module }) => module ?? "The modules with the survey's closing day",
              },
              { title: 'Until', render: (_, { window }) => describeClose(window, settings) },
            ]}
          />
        </Panel>
      )}
    </Page>
  );
}
