/** Markup only. src/page/signInHelp.ts makes it work, so that it also works where the app cannot. */
import { Button } from '../controls';
import { useT } from '../translator';

/** Hidden by the style sheet, except inside an app. */
export function InAppAdvice() {
  const t = useT();
  return (
    <div className="in-app-advice">
      <p>
        <strong>{t('Open this page in your phone’s browser.')}</strong>{' '}
        <span>
          {t(
            'Signing in may not work inside this app. Choose “Open in browser” in the app’s menu, or paste the link into Safari or Chrome.',
          )}
        </span>
      </p>
      <Button id="copy-link">{t('Copy link')}</Button>
      <p key={t.language} aria-live="polite" />
    </div>
  );
}

/**
 * The text is for a browser too old to run the checks, whose findings otherwise replace it. A new
 * language closes the findings, or React would write that text over them.
 */
export function SignInHelp() {
  const t = useT();
  return (
    <>
      <a id="sign-in-trouble" className="login-link" href="#sign-in-help">
        {t('Trouble signing in?')}
      </a>
      <div key={t.language} id="sign-in-help" className="sign-in-help" aria-live="polite">
        {t(
          'This browser is too old for the survey, or has JavaScript turned off. Update it or use another device: Chrome or Edge 110, Safari 16, Firefox 115, or later.',
        )}
      </div>
    </>
  );
}
