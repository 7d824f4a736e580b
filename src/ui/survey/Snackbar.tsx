import { snackbarClosed } from '../../store/outbox/slice';
import { useDispatch, useSelector } from '../hooks';

export function Snackbar() {
  const dispatch = useDispatch();
  const failure = useSelector((state) => state.outbox.submitFailure);
  if (!failure) return null;
  return (
    <div className="snackbar" role="alert">
      <span>{failure.message}</span>
      <button type="button" onClick={() => dispatch(snackbarClosed())}>
        {failure.name}
      </button>
    </div>
  );
}
