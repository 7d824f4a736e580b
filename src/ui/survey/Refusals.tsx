import { canRequeue, type Entry } from '../../domain/entry';
import { selectToPutBack } from '../../store/outbox/newEntries';
import { selectRefused } from '../../store/outbox/selectors';
import { putBackClicked, refusalsDismissed, resendClicked } from '../../store/outbox/slice';
import { Alert, Button, DestructiveButton } from '../controls';
import { useDispatch, useSelector } from '../hooks';
import { count, describeEntries, REFUSALS } from '../words';
import { describeEntry, describePutBack } from './describeEntry';

function Refused({ entry }: { entry: Entry }) {
  const dispatch = useDispatch();
  const description = useSelector((state) => describeEntry(state, entry));
  const canPutBack = useSelector((state) => selectToPutBack(state, entry.id) !== null);
  const destination = useSelector((state) => describePutBack(state, entry));
  return (
    <li>
      <div>{description}</div>
      {destination && <div>{destination}</div>}
      {canPutBack && (
        <DestructiveButton onClick={() => dispatch(putBackClicked(entry.id))}>
          Put this comment back
        </DestructiveButton>
      )}
    </li>
  );
}

/** What will not reach the server unless the student acts: refused entries and unreadable ones. */
export function Refusals() {
  const dispatch = useDispatch();
  const refused = useSelector(selectRefused);
  const unreadable = useSelector((state) => state.outbox.unreadable.length);
  if (refused.length + unreadable === 0) return null;

  const groups = Object.entries(REFUSALS)
    .map(([refusal, reason]) => ({ reason, entries: refused.filter((e) => e.refusal === refusal) }))
    .filter(({ entries }) => entries.length > 0);
  const details = (
    <>
      {groups.map(({ reason, entries }) => (
        <div key={reason}>
          <span>{`${reason}:`}</span>
          <ul>
            {entries.map((entry) => (
              <Refused key={entry.id} entry={entry} />
            ))}
          </ul>
        </div>
      ))}
      {unreadable > 0 && (
        <p>{`${count(unreadable, 'unsent answer')} in this browser could not be read, and cannot be sent. Please check your answers, and submit again if you had submitted.`}</p>
      )}
      <div className="actions">
        {refused.some(canRequeue) && (
          <Button onClick={() => dispatch(resendClicked())}>Send again</Button>
        )}
        {/* A new key delays the button again when the list, and so its position, has changed. */}
        <DestructiveButton
          key={refused.length + unreadable}
          onClick={() => dispatch(refusalsDismissed())}
        >
          Dismiss
        </DestructiveButton>
      </div>
    </>
  );
  const title = refused.length > 0 ? `Not accepted: ${describeEntries(refused)}` : 'Not sent';
  return (
    <Alert id="refusals" className="notice" type="error" title={title} description={details} />
  );
}
