import { logoUrlOf } from '../../domain/settings';
import { signInClicked, signOutClicked } from '../../store/auth/slice';
import { selectPeriod } from '../../store/period/selectors';
import { TooltipButton } from '../controls';
import { useDispatch, useSelector } from '../hooks';
import { Icon } from '../Icon';
import { useT } from '../translator';
import { periodName, SIGN_IN, VERSION } from '../words';
import { LanguageSwitch } from './LanguageSwitch';

function Account() {
  const t = useT();

  const dispatch = useDispatch();
  const { status, user } = useSelector((state) => state.auth);
  const provider = useSelector((state) => state.settings.signIn[0]?.provider);
  if (status === 'unknown') return null;
  const label = user ? t('Sign out') : t(SIGN_IN);
  return (
    <>
      {user && (
        <span className="header-name">
          <bdi>{user.displayName}</bdi>
        </span>
      )}
      <TooltipButton
        id="account"
        className="header-button"
        type="text"
        title={label}
        aria-label={label}
        data-sign-in={user ? undefined : true}
        onClick={() => dispatch(user ? signOutClicked() : signInClicked({ provider }))}
      >
        <Icon name={user ? 'signOut' : 'signIn'} />
      </TooltipButton>
    </>
  );
}

export function Header() {
  const t = useT();

  const { logo, collegeName } = useSelector((state) => state.settings);
  const period = useSelector(selectPeriod);
  return (
    <header className="header">
      <img
        className={logo ? 'header-logo college-logo' : 'header-logo'}
        src={logoUrlOf({ logo })}
        loading="lazy"
        alt={t('{college} logo', { college: t(collegeName) })}
      />
      <h1>
        <span>{t('MODULE SURVEY')}</span> <span className="header-version">{VERSION}</span>{' '}
        <span className="header-period">{period && `(${periodName(t, period)})`}</span>
      </h1>
      <LanguageSwitch />
      <Account />
    </header>
  );
}
