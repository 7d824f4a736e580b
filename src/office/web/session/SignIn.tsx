import { Alert, Button } from 'antd';
import { useState } from 'react';
import { useMatch } from 'react-router-dom';
import { messageOf } from '../../text/failure';
import { Page } from '../parts/Page';

const CLOSED_BY_USER = /popup-closed-by-user|cancelled-popup-request/;

const OFFICE = {
  title: 'Survey office',
  lead: 'For quality officers: set a survey up, follow it, and hand out its results.',
};
const RESULTS = {
  title: 'Your module survey results',
  lead: 'For lecturers, heads of department and deans. Use the address that the quality office has for you.',
};

export function SignIn({ signIn }: { signIn: () => Promise<void> }) {
  const [failure, setFailure] = useState('');
  const words = useMatch('/office/*') ? OFFICE : RESULTS;
  function onClick() {
    setFailure('');
    signIn().catch((error: unknown) => setFailure(messageOf(error)));
  }
  return (
    <Page {...words}>
      <div>
        <Button type="primary" onClick={onClick}>
          Sign in
        </Button>
      </div>
      {failure && !CLOSED_BY_USER.test(failure) && (
        <Alert
          type="error"
          title="You are not signed in. Check the network, allow this site's popups, and try again."
          description={failure}
        />
      )}
      <p className="quiet">
        Students answer <a href="/survey">the survey</a> on its own page.
      </p>
    </Page>
  );
}
