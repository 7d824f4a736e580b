import { Alert, Button } from 'antd';
import { useEffect, useState } from 'react';
import { useMatch } from 'react-router-dom';
import { LINK } from '../../../domain/addressWords';
import { english } from '../../../domain/language';
import type { Settings } from '../../../domain/settings';
import { earlierOptions, labelOf, signOutUrlOf } from '../../../domain/signIn';
import { signInWith, signOutOf } from '../../../domain/signInWords';
import { AddressInUse, TIME_TO_LINK } from '../../../firebase/addressInUse';
import type { Choice } from '../../../firebase/types';
import { messageOf } from '../../text/failure';
import { Page } from '../parts/Page';

const CLOSED_BY_USER = /popup-closed-by-user|cancelled-popup-request/;

const OFFICE = {
  title: 'Survey office',
  lead: 'For quality officers: set a survey up, follow it, and hand out its results.',
};
const RESULTS = {
  title: 'Your module survey results',
  lead: 'For lecturers and heads of department. Use the address that the quality office has for you.',
};

interface Props {
  settings: Settings;
  signIn: (choice: Choice) => Promise<void>;
}

function LinkAdvice({ settings, refused }: { settings: Settings; refused: AddressInUse }) {
  const option = settings.signIn.find(({ provider }) => provider === refused.provider);
  return (
    <Alert
      type="info"
      title={`${LINK.title}: ${refused.email}`}
      description={`${english(LINK.how, { provider: labelOf(option ?? refused) })} If you no longer can, ask whoever runs this site to remove your earlier sign-in. Your results stay.`}
    />
  );
}

export function SignIn({ settings, signIn }: Props) {
  const [failure, setFailure] = useState('');
  const [refused, setRefused] = useState<AddressInUse>();
  const words = useMatch('/office/*') ? OFFICE : RESULTS;
  const options = refused ? earlierOptions(settings.signIn, refused.provider) : settings.signIn;

  useEffect(() => {
    if (!refused) return;
    const timer = setTimeout(() => setRefused(undefined), TIME_TO_LINK);
    return () => clearTimeout(timer);
  }, [refused]);

  function onClick(provider: string) {
    setFailure('');
    signIn({ provider, linking: refused }).catch((error: unknown) => {
      if (error === refused) setFailure('That account has another address.');
      else if (error instanceof AddressInUse) setRefused(error);
      else setFailure(messageOf(error));
    });
  }

  return (
    <Page {...words}>
      {refused && <LinkAdvice {...{ settings, refused }} />}
      <div className="row">
        {options.map((option) => (
          <Button key={option.provider} type="primary" onClick={() => onClick(option.provider)}>
            {refused || options.length > 1 ? signInWith(english, option) : 'Sign in'}
          </Button>
        ))}
        {refused && <Button onClick={() => setRefused(undefined)}>Use another account</Button>}
      </div>
      {failure && !CLOSED_BY_USER.test(failure) && (
        <Alert
          type="error"
          title={
            refused
              ? 'The two sign-ins were not linked.'
              : "You are not signed in. Check the network, allow this site's popups, and try again."
          }
          description={failure}
        />
      )}
      <p className="quiet">
        Students answer <a href="/survey">the survey</a> on its own page.
      </p>
      <div className="row">
        {settings.signIn.filter(signOutUrlOf).map((option) => (
          <a key={option.provider} href={signOutUrlOf(option)} target="_blank" rel="noreferrer">
            {signOutOf(english, option)}
          </a>
        ))}
      </div>
    </Page>
  );
}
