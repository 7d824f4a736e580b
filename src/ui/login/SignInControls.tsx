import { signInWith } from '../../domain/signInWords';
import { keepTicked, signInClicked } from '../../store/auth/slice';
import { Button } from '../controls';
import { useDispatch, useSelector } from '../hooks';
import { useT } from '../translator';
import { SIGN_IN } from '../words';
import { InAppAdvice, SignInHelp } from './SignInHelp';

/** These work as static HTML too: src/page/shell.ts finds them by `id` and `data-sign-in`. */
export function SignInControls() {
  const t = useT();

  const dispatch = useDispatch();
  const keep = useSelector((state) => state.auth.keep);
  const signIn = useSelector((state) => state.settings.signIn);
  return (
    <div className="sign-in">
      <InAppAdvice />
      <label className="keep">
        <input
          id="keep-signed-in"
          type="checkbox"
          autoComplete="off"
          checked={keep}
          onChange={({ target }) => dispatch(keepTicked(target.checked))}
        />
        <span>{t('Keep me signed in on this device')}</span>
      </label>
      {signIn.map((option, index) => (
        <Button
          key={option.provider}
          id={index === 0 ? 'sign-in' : `sign-in-${option.provider}`}
          type="primary"
          block
          data-sign-in
          data-provider={option.provider}
          aria-describedby="popup-hint"
          onClick={() => dispatch(signInClicked({ provider: option.provider }))}
        >
          {signIn.length > 1 ? signInWith(t, option) : t(SIGN_IN)}
        </Button>
      ))}
      <p id="popup-hint" className="quiet">
        {t('If nothing opens, allow pop-ups for this site.')}
      </p>
      <SignInHelp />
    </div>
  );
}
