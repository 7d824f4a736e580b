import { Alert, Button } from 'antd';
import { useState } from 'react';
import type { VerifyOutcome, VerifyStep } from '../../../domain/signIn';
import { VERIFY, VERIFY_OUTCOMES } from '../../../domain/addressWords';
import { Page } from '../parts/Page';
import { useSession } from './session';

export type Verify = (step: VerifyStep) => Promise<VerifyOutcome>;

export function VerifyAddress({ verify, onVerified }: { verify: Verify; onVerified: () => void }) {
  const { email, signOutThisTab } = useSession();
  const [working, setWorking] = useState<VerifyStep>();
  const [isSent, setSent] = useState(false);
  const [outcome, setOutcome] = useState<VerifyOutcome>();
  const said = outcome && !working && VERIFY_OUTCOMES[outcome];

  async function take(step: VerifyStep) {
    if (working) return;
    setWorking(step);
    const result = await verify(step);
    setWorking(undefined);
    setOutcome(result);
    if (result === 'sent') setSent(true);
    if (result === 'verified') onVerified();
    if (result === 'signedOut') signOutThisTab();
  }

  const button = (step: VerifyStep, words: string, isNext: boolean) => (
    <Button
      type={isNext ? 'primary' : 'default'}
      loading={working === step}
      onClick={() => void take(step)}
    >
      {words}
    </Button>
  );
  return (
    <Page title={VERIFY.title}>
      <p>
        {VERIFY.why} <b>{email}</b>
      </p>
      <p>{VERIFY.how}</p>
      <div className="row">
        {button('send', isSent ? VERIFY.resend : VERIFY.send, !isSent)}
        {button('check', VERIFY.check, isSent)}
      </div>
      {said && <Alert type={outcome === 'sent' ? 'success' : 'warning'} title={said} />}
    </Page>
  );
}
