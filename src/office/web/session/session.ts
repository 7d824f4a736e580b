import { proxy, wrap, type Remote } from 'comlink';
import { createContext, useContext } from 'react';
import type { Settings } from '../../../domain/settings';
import type { StaffAuth } from '../../../firebase/staffAuth';
import type { WorkerApi } from '../worker/worker';
import type { SignOut } from './signOut';

/** One officer's or lecturer's sign-in. */
export interface Session extends SignOut {
  settings: Settings;
  email: string;
  worker: Remote<WorkerApi>;
}

export async function startWorker(settings: Settings, email: string, { token }: StaffAuth) {
  const thread = new Worker(
    new URL(/* webpackChunkName: "worker" */ '../worker/worker.ts', import.meta.url),
  );
  const worker = wrap<WorkerApi>(thread);
  await new Promise((resolve, reject) => {
    thread.onerror = () => reject(new Error('A part of this page did not load.'));
    worker.start(settings, email, proxy(token)).then(resolve, reject);
  });
  // In an object, because a promise would take the worker's proxy for another promise.
  return { worker };
}

export const SessionContext = createContext<Session | null>(null);

export function useSession(): Session {
  const session = useContext(SessionContext);
  if (!session) throw new Error('A page was drawn with nobody signed in.');
  return session;
}

/** The survey that the officer has chosen, and the time by the database's clock. */
export const SurveyContext = createContext({
  /** Its id. */
  label: '',
  /** Empty for a period's main survey. */
  title: '',
  formative: false,
  /** What a page calls it: a `survey` only where its period has others. */
  noun: 'period',
  now: Date.now,
  /** Has the list of surveys read again. */
  reloadSurveys: (): void => undefined,
});

export const useSurvey = () => useContext(SurveyContext);
