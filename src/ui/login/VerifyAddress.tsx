import type { VerifyStep } from '../../domain/signIn';
import { VERIFY, VERIFY_OUTCOMES } from '../../domain/addressWords';
import { signOutClicked, verifyClicked } from '../../store/auth/slice';
import { Alert, Button } from '../controls';
import { HelpContact } from '../HelpContact';
import { useDispatch, useSelector } from '../hooks';
import { Message } from '../Message';
import { useT } from '../translator';

/** Both buttons are always there, as the link may have been asked for in another browser. */
export function VerifyAddress() {
  const t = useT();
  const dispatch = useDispatch();
  const { user, verification } = useSelector((state) => state.auth);
  const { isSent, outcome } = verification;
  const isWorking = outcome === 'working';
  const said = outcome && !isWorking && VERIFY_OUTCOMES[outcome];
  const button = (step: VerifyStep, words: string, isNext: boolean) => (
    <Button
      type={isNext ? 'primary' : 'default'}
      block
      aria-disabled={isWorking}
      onClick={() => dispatch(verifyClicked(step))}
    >
      {t(words)}
    </Button>
  );
  return (
    <Message icon="mail" title={t(VERIFY.title)}>
      <p>{t(VERIFY.why)}</p>
      <strong dir="ltr">{user?.email}</strong>
      <p>{t(VERIFY.how)}</p>
      <div className="sign-in">
        {button('send', isSent ? VERIFY.resend : VERIFY.send, !isSent)}
        {button('check', VERIFY.check, isSent)}
        {isWorking && <p role="status">{t('Please wait…')}</p>}
        {said && <Alert type={outcome === 'sent' ? 'success' : 'warning'} title={t(said)} />}
        <Button type="text" onClick={() => dispatch(signOutClicked())}>
          {t('Use another account')}
        </Button>
      </div>
      <HelpContact />
    </Message>
  );
}
