import { Button } from 'antd';
import { signOutClicked } from '../../store/auth/slice';
import { selectModules } from '../../store/modules/selectors';
import { useDispatch, useSelector } from '../hooks';
import { Message } from '../Message';
import { DIVISION, moduleTitle } from '../words';

export function Receipt() {
  const dispatch = useDispatch();
  const modules = useSelector(selectModules) ?? [];
  return (
    <Message icon="tick" title="You have completed this survey. Thank you for your participation.">
      <p className="quiet">{DIVISION}</p>
      <table className="receipt">
        <thead>
          <tr>
            <th scope="col">Module</th>
            <th scope="col">Submitted (Singapore time)</th>
          </tr>
        </thead>
        <tbody>
          {modules.map((module) => (
            <tr key={module.key}>
              <td>{moduleTitle(module)}</td>
              <td>{module.updateddate}</td>
            </tr>
          ))}
        </tbody>
      </table>
      <p className="quiet">Your answers are confidential.</p>
      <Button type="primary" onClick={() => dispatch(signOutClicked())}>
        Sign out of this device
      </Button>
    </Message>
  );
}
