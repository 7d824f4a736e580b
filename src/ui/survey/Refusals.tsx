import { shallowEqual } from 'react-redux';
import { canRequeue, type Entry } from '../../domain/entry';
import { selectToPutBack } from '../../store/outbox/newEntries';
import { selectRefused } from '../../store/outbox/selectors';
import { putBackClicked, refusalsDismissed, resendClicked } from '../../store/outbox/slice';
import { Alert, Button, DestructiveButton } from '../controls';
import { useDispatch, useSelector } from '../hooks';
import { useT } from '../translator';
import { describeEntries, REFUSALS } from '../words';
import { describeEntry, describePutBack } from './describeEntry';

function Refused({ entry }: { entry: Entry }) {
  const t = useT();

  const dispatch = useDispatch();
  const description = useSelector((state) => describeEntry(state, entry, t));
  const canPutBack = useSelector((state) => selectToPutBack(state, entry.id) !== null);
  const destination = useSelector((state) => describePutBack(state, entry, t));
  return (
    <li>
      <div>{description}</div>
      {destination && <div>{destination}</div>}
      {canPutBack && (
        <DestructiveButton onClick={() => dispatch(putBackClicked(entry.id))}>
          {t('Put this comment back')}
        </DestructiveButton>
      )}
    </li>
  );
}

/** What will not reach the server unless the student acts: refused entries and unreadable ones. */
export function Refusals() {
  const t = useT();

  const dispatch = useDispatch();
  const refused = useSelector(selectRefused, shallowEqual);
  const unreadable = useSelector((state) => state.outbox.unreadable.length);
  if (refused.length + unreadable === 0) return null;

  const groups = Object.entries(REFUSALS)
    .map(([refusal, reason]) => ({ reason, entries: refused.filter((e) => e.refusal === refusal) }))
    .filter(({ entries }) => entries.length > 0);
  const details = (
    <>
      {groups.map(({ reason, entries }) => (
        <div key={reason}>
          <span>{t('{reason}:', { reason: t(reason) })}</span>
          <ul>
            {entries.map((entry) => (
              <Refused key={entry.id} entry={entry} />
            ))}
          </ul>
        </div>
      ))}
      {unreadable > 0 && (
        <p>
          {t(
            '{answers} in this browser could not be read, and cannot be sent. Please check your answers, and submit again if you had submitted.',
            { answers: t.plural(unreadable, '{count} unsent answer', '{count} unsent answers') },
          )}
        </p>
      )}
      <div className="actions">
        {refused.some(canRequeue) && (
          <Button onClick={() => dispatch(resendClicked())}>{t('Send again')}</Button>
        )}
        {/* A new key delays the button again when the list, and so its position, has changed. */}
        <DestructiveButton
          key={refused.length + unreadable}
          onClick={() => dispatch(refusalsDismissed())}
        >
          {t('Dismiss')}
        </DestructiveButton>
      </div>
    </>
  );
  const title =
    refused.length > 0
      ? t('Not accepted: {entries}', { entries: describeEntries(t, refused) })
      : t('Not sent');
  return (
    <Alert id="refusals" className="notice" type="error" title={title} description={details} />
  );
}
