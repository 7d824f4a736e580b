import { useEffect } from 'react';
import { useRunner } from './useTask';

const INTERVAL = 5000;

/**
 * A short text that changes whenever what a page shows has changed on the server. It is read again
 * while the tab is in view.
 */
export function useRevision(name: 'readResultsRevision' | 'readOwnRevision') {
  const { run, ...task } = useRunner(name);
  useEffect(() => {
    const read = () => void (document.hidden || run());
    void run();
    const timer = setInterval(read, INTERVAL);
    document.addEventListener('visibilitychange', read);
    return () => {
      clearInterval(timer);
      document.removeEventListener('visibilitychange', read);
    };
  }, [run]);
  return { ...task, reload: () => void run() };
}
