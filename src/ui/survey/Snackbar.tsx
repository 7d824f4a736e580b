import { BY_MODULE } from '../../domain/entry';
import { snackbarClosed } from '../../store/outbox/slice';
import { useDispatch, useSelector } from '../hooks';
import { useT } from '../translator';
import { REFUSALS } from '../words';

export function Snackbar() {
  const t = useT();

  const dispatch = useDispatch();
  const failure = useSelector((state) => state.outbox.submitFailure);
  if (!failure) return null;
  const reason = t(REFUSALS[failure.refusal]);
  const text = BY_MODULE.includes(failure.refusal)
    ? t('{reason}, so its submission was not accepted.', { reason })
    : t('{reason}, so your submission was not accepted.', { reason });
  return (
    <div className="snackbar" role="alert">
      <span>{failure.refusal === 'denied' ? failure.message : text}</span>
      <button type="button" onClick={() => dispatch(snackbarClosed())}>
        {failure.name}
      </button>
    </div>
  );
}
