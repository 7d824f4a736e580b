import { Alert } from 'antd';
import { useState } from 'react';
import { Page, Panel } from '../parts/Page';
import { PendingStudents } from '../parts/PendingStudents';
import { TaskStatus } from '../parts/TaskStatus';
import { useQuery, type ResultOf } from '../useTask';
import { Addresses } from './invite/Addresses';
import { Mail } from './invite/Mail';
import { Poster } from './invite/Poster';

function warningFor({ stage, whyNot }: ResultOf<'describeState'>): string | null {
  if (stage === 'extension')
    return 'This survey has closed, except to the students with more time.';
  return whyNot.remind && `${whyNot.remind} Nobody can answer now.`;
}

export function Invite() {
  const state = useQuery('describeState');
  const [asked, setAsked] = useState(false);
  const list = useQuery('listPending', asked);
  const warning = state.result && warningFor(state.result);
  return (
    <Page title="Invite and remind">
      {warning && <Alert className="on-screen" type="warning" title={warning} />}
      <div className="on-screen">
        <Mail />
      </div>
      <Panel
        title="Poster and slide"
        lead="Put the poster up, or show the slide and give a class time to answer."
      >
        <TaskStatus task={state} />
        {state.result && <Poster timing={state.result} />}
      </Panel>
      <div className="on-screen">
        <Panel
          title="Addresses of those who have not submitted"
          lead="Paste them into the Bcc field of an e-mail, so that students do not see each other's."
        >
          <PendingStudents list={list} onAsk={() => setAsked(true)}>
            {(students) => <Addresses key={students.length} students={students} />}
          </PendingStudents>
        </Panel>
      </div>
    </Page>
  );
}
