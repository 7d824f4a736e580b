import { msg } from '../../domain/language';
import { Alert } from '../controls';
import { useSelector } from '../hooks';
import { useT } from '../translator';

/** The next person may be reading, so these name nobody and give no count. */
const UNSENT = {
  kept: msg(
    'Some answers or a submission from the last sign-in are not on the server. If they are yours, sign in again in this browser, with a connection: they will be sent, or you will be told why not.',
  ),
  lost: msg(
    'Some answers from the last sign-in had not been sent, and this browser could not keep them. If they were yours, sign in and give them again.',
  ),
};

/** Says why the last session in this tab ended, and what it left unsent. */
export function SessionEnded() {
  const t = useT();

  const { cause, unsent } = useSelector((state) => state.auth);
  return (
    <>
      {cause === 'idle' && (
        <Alert
          type="info"
          title={t('You were signed out because the survey was left idle. Sign in to carry on.')}
        />
      )}
      {unsent !== 'none' && <Alert type="warning" title={t(UNSENT[unsent])} />}
    </>
  );
}
