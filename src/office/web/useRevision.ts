import { useEffect } from 'react';
import { repeatInView } from './repeatInView';
import { useRunner } from './useTask';

const INTERVAL = 5000;

/**
 * A short text that changes whenever what a page shows has changed on the server. It is read again
 * while the tab is in view.
 */
export function useRevision(name: 'readResultsRevision' | 'readOwnRevision') {
  const { run, ...task } = useRunner(name);
  useEffect(() => repeatInView(run, INTERVAL), [run]);
  return { ...task, reload: () => void run() };
}
