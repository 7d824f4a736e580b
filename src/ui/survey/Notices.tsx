import { selectNeedsOpenTab, selectWaiting } from '../../store/outbox/selectors';
import { Alert } from '../controls';
import { useSelector } from '../hooks';
import { useT } from '../translator';
import { CONNECTION_PROBLEMS, describeEntries } from '../words';
import { Refusals } from './Refusals';

export function Notices({ answering }: { answering: boolean }) {
  const t = useT();

  const waiting = useSelector((state) => describeEntries(t, selectWaiting(state)));
  const needsOpenTab = useSelector(selectNeedsOpenTab);
  const problem = useSelector((state) => state.connection.problem);
  const warnings = [
    answering && problem && problem !== 'offline' && t(CONNECTION_PROBLEMS[problem]),
    needsOpenTab &&
      (answering || waiting) &&
      t(
        'This browser cannot store your answers safely. Keep this tab open until they have been sent.',
      ),
  ].filter(Boolean);
  return (
    <>
      <Refusals />
      {/* The other screens have no status bar to show what is unsent. */}
      {!answering && waiting && (
        <Alert
          className="notice"
          type="warning"
          title={t('Still waiting to send {entries}.', { entries: waiting })}
        />
      )}
      {warnings.length > 0 && (
        <Alert className="notice notice-pinned" type="warning" title={warnings.join(' ')} />
      )}
    </>
  );
}
