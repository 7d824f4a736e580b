import { signOutUrlOf } from '../../domain/signIn';
import { signOutNote, signOutOf } from '../../domain/signInWords';
import { selectSettings } from '../../store/settings/slice';
import { HelpContact } from '../HelpContact';
import { useSelector } from '../hooks';
import { SessionEnded } from '../session/SessionEnded';
import { useT } from '../translator';
import { SignInControls } from './SignInControls';

/** site/page.ts copies what has `data-provider` for each provider, to make the static screen. */
export function SignInCard() {
  const t = useT();

  const { divisionName, signIn } = useSelector(selectSettings);
  return (
    <section className="card login">
      <SessionEnded />
      <h2 tabIndex={-1}>{t('Important:')}</h2>
      <ol className="notes">
        {signIn.map((option) => (
          <li key={option.provider} data-provider={option.provider}>
            {signOutNote(t, option)}
          </li>
        ))}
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
      {signIn.filter(signOutUrlOf).map((option) => (
        <a
          key={option.provider}
          id={`${option.provider}-logout`}
          className="login-link"
          data-provider={option.provider}
          href={signOutUrlOf(option)}
          target="_blank"
          rel="noreferrer"
        >
          {signOutOf(t, option)}
        </a>
      ))}
    </section>
  );
}
