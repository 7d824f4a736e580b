import { BY_MODULE } from '../../domain/entry';
import { snackbarClosed } from '../../store/outbox/slice';
import { useDispatch, useSelector } from '../hooks';
import { REFUSALS } from '../words';

export function Snackbar() {
  const dispatch = useDispatch();
  const failure = useSelector((state) => state.outbox.submitFailure);
  if (!failure) return null;
  const isOfOneModule = BY_MODULE.includes(failure.refusal);
  return (
    <div className="snackbar" role="alert">
      <span>
        {failure.refusal === 'denied'
          ? failure.message
          : `${REFUSALS[failure.refusal]}, so ${isOfOneModule ? 'its' : 'your'} submission was not accepted.`}
      </span>
      <button type="button" onClick={() => dispatch(snackbarClosed())}>
        {failure.name}
      </button>
    </div>
  );
}
