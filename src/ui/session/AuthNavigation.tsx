import { useEffectEvent, useLayoutEffect } from 'react';
import { useNavigate } from 'react-router-dom';
import type { RootState } from '../../store/reducer';
import { useSelector } from '../hooks';

/** A change made in another tab, or by expiry, leaves the student on their route. */
function selectDestination({ auth: { status, cause } }: RootState): string | null {
  if (cause !== 'button' && cause !== 'idle') return null;
  return status === 'signedIn' ? '/' : '/login';
}

export function AuthNavigation() {
  const destination = useSelector(selectDestination);
  const navigate = useNavigate();
  const go = useEffectEvent((path: string) => void navigate(path, { replace: true }));
  useLayoutEffect(() => {
    if (destination) go(destination);
  }, [destination]);
  return null;
}
