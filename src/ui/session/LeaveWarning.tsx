import { useEffect } from 'react';
import { selectWaiting } from '../../store/outbox/selectors';
import { useSelector } from '../hooks';

const warn = (event: BeforeUnloadEvent) => event.preventDefault();

/** Has the browser ask before the student leaves with something unsent. */
export function LeaveWarning() {
  const hasUnsent = useSelector((state) => selectWaiting(state).length > 0);
  useEffect(() => {
    if (!hasUnsent) return;
    addEventListener('beforeunload', warn);
    return () => removeEventListener('beforeunload', warn);
  }, [hasUnsent]);
  return null;
}
