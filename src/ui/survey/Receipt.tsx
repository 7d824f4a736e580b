import { signOutClicked } from '../../store/auth/slice';
import { selectModules } from '../../store/modules/selectors';
import { selectSettings } from '../../store/settings/slice';
import { Button } from '../controls';
import { useDispatch, useSelector } from '../hooks';
import { Message } from '../Message';
import { useT } from '../translator';
import { moduleTitle, zoneName } from '../words';

/** What the server holds as submitted, and when. */
export function Submissions() {
  const t = useT();
  const zone = zoneName(t, useSelector(selectSettings));
  const submitted = (useSelector(selectModules) ?? []).filter((module) => module.submitted);
  if (submitted.length === 0) return null;
  return (
    <table className="receipt">
      <thead>
        <tr>
          <th scope="col">{t('Module')}</th>
          <th scope="col">{t('Submitted ({zone})', { zone })}</th>
        </tr>
      </thead>
      <tbody>
        {submitted.map((module) => (
          <tr key={module.key}>
            <td>
              <bdi>{moduleTitle(module)}</bdi>
            </td>
            <td>{t.date(module.updateddate)}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}

export function SignOut() {
  const t = useT();

  const dispatch = useDispatch();
  return (
    <Button type="primary" onClick={() => dispatch(signOutClicked())}>
      {t('Sign out of this device')}
    </Button>
  );
}

export function Receipt() {
  const t = useT();

  const { divisionName } = useSelector(selectSettings);
  return (
    <Message
      icon="tick"
      title={t('You have completed this survey. Thank you for your participation.')}
    >
      <p className="quiet" dir="auto">
        {t(divisionName)}
      </p>
      <SignOut />
      <Submissions />
      <p className="quiet">{t('Your answers are confidential.')}</p>
    </Message>
  );
}
