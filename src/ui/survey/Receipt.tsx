import { zoneInWords } from '../../domain/time';
import { signOutClicked } from '../../store/auth/slice';
import { selectModules } from '../../store/modules/selectors';
import { selectSettings } from '../../store/settings/slice';
import { Button } from '../controls';
import { useDispatch, useSelector } from '../hooks';
import { Message } from '../Message';
import { moduleTitle } from '../words';

/** What the server holds as submitted, and when. */
export function Submissions() {
  const zone = zoneInWords(useSelector(selectSettings));
  const submitted = (useSelector(selectModules) ?? []).filter((module) => module.submitted);
  if (submitted.length === 0) return null;
  return (
    <table className="receipt">
      <thead>
        <tr>
          <th scope="col">Module</th>
          <th scope="col">{`Submitted (${zone})`}</th>
        </tr>
      </thead>
      <tbody>
        {submitted.map((module) => (
          <tr key={module.key}>
            <td>{moduleTitle(module)}</td>
            <td>{module.updateddate}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}

export function SignOut() {
  const dispatch = useDispatch();
  return (
    <Button type="primary" onClick={() => dispatch(signOutClicked())}>
      Sign out of this device
    </Button>
  );
}

export function Receipt() {
  const { divisionName } = useSelector(selectSettings);
  return (
    <Message icon="tick" title="You have completed this survey. Thank you for your participation.">
      <p className="quiet">{divisionName}</p>
      <SignOut />
      <Submissions />
      <p className="quiet">Your answers are confidential.</p>
    </Message>
  );
}
