import { selectSettings } from '../../store/settings/slice';
import { HelpContact } from '../HelpContact';
import { useSelector } from '../hooks';
import { SessionEnded } from '../session/SessionEnded';
import { useT } from '../translator';
import { SignInControls } from './SignInControls';

const GOOGLE_LOGOUT = 'https://accounts.google.com/Logout';

export function SignInCard() {
  const t = useT();

  const { divisionName } = useSelector(selectSettings);
  return (
    <section className="card login">
      <SessionEnded />
      <h2 tabIndex={-1}>{t('Important:')}</h2>
      <ol className="notes">
        <li>
          {t(
            "Click 'Sign out Google account' to fully clear the provider's credential cache on the current device.",
          )}
        </li>
        <li>
          {t(
            'Use Incognito or private browsing to avoid saving history, cookies or site data, useful on shared computers.',
          )}
        </li>
        <li>
          <span>
            {t('Contact the {division} for help with the survey.', { division: t(divisionName) })}
          </span>{' '}
          <HelpContact />
        </li>
      </ol>
      <SignInControls />
      <a
        id="google-logout"
        className="login-link"
        href={GOOGLE_LOGOUT}
        target="_blank"
        rel="noreferrer"
      >
        {t('Sign out Google account')}
      </a>
    </section>
  );
}
