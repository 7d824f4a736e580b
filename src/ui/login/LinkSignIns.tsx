import { LINK } from '../../domain/addressWords';
import { earlierOptions, labelOf } from '../../domain/signIn';
import { signInWith } from '../../domain/signInWords';
import { linkOfferEnded, signInClicked } from '../../store/auth/slice';
import { selectSettings } from '../../store/settings/slice';
import { Button } from '../controls';
import { HelpContact } from '../HelpContact';
import { useDispatch, useSelector } from '../hooks';
import { Message } from '../Message';
import { useT } from '../translator';

/** Takes the place of the sign-in screen when an address has an account under another provider. */
export function LinkSignIns({ email, provider }: { email: string; provider: string }) {
  const t = useT();
  const dispatch = useDispatch();
  const { signIn, divisionName } = useSelector(selectSettings);
  const refused = signIn.find((option) => option.provider === provider) ?? { provider };
  return (
    <Message icon="signIn" title={t(LINK.title)}>
      <strong dir="ltr">{email}</strong>
      <p>{t(LINK.how, { provider: t(labelOf(refused)) })}</p>
      <div className="sign-in">
        {earlierOptions(signIn, provider).map((option) => (
          <Button
            key={option.provider}
            type="primary"
            block
            onClick={() => dispatch(signInClicked({ provider: option.provider, links: true }))}
          >
            {signInWith(t, option)}
          </Button>
        ))}
        <Button block onClick={() => dispatch(linkOfferEnded())}>
          {t('Use another account')}
        </Button>
      </div>
      <p className="quiet">{t(LINK.stuck, { division: t(divisionName) })}</p>
      <HelpContact />
    </Message>
  );
}
