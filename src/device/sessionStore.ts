import type { Session, Unsent } from '../domain/session';
import { isObject } from '../domain/values';
import { storedSession, VERSION, type Storages } from './storedSession';

/**
 * What a tab keeps in session storage for as long as its session lasts: its own list of unsent
 * entries, which format 1 named `journal`, and the snapshot.
 */
const TAB_VALUES = ['journal', 'snapshot'] as const;
type TabValue = (typeof TAB_VALUES)[number];

/**
 * Remembers who is signed in. A session is stored where the SDK stores its credentials: in session
 * storage, or in local storage if it is kept. Where storage is blocked, it lasts for the page.
 */
export function createSessionStore(storages: Storages) {
  const { sessionStorage, localStorage } = storages;
  let current: Session | null = null;

  const stored = () => storedSession(storages);
  const save = (session: Session) =>
    (session.kept ? localStorage : sessionStorage).set('session', { version: VERSION, session });
  const lastSignOut = () => (localStorage.get('signOut') ?? { count: 0 }) as { count: number };

  function readTabValue(name: TabValue): unknown {
    const item = sessionStorage.get(name);
    const isCurrent = isObject(item) && item.version === VERSION && item.session === current?.id;
    return isCurrent ? item.value : null;
  }

  /** Says which session this page runs, and erases what the tab holds of any other. */
  function setCurrent(session: Session | null): void {
    current = session;
    for (const name of TAB_VALUES) if (!readTabValue(name)) sessionStorage.remove(name);
  }

  return {
    stored,
    setCurrent,

    /** The latest value of the session that this page is running. */
    current(): Session {
      if (!current) throw new Error('Nobody is signed in.');
      return current;
    },

    create(signIn: Pick<Session, 'id' | 'kept' | 'user'>, now: number): Session {
      const session = { ...signIn, signedInAt: now, activeAt: now, signOuts: lastSignOut().count };
      save(session);
      return session;
    },

    update(
      changes: Partial<Pick<Session, 'user' | 'activeAt' | 'outboxKey' | 'loginRecorded'>>,
    ): void {
      current &&= { ...current, ...changes };
      // Another tab may have ended or replaced a kept session. Saving ours would bring it back.
      const latest = stored();
      if (latest && latest.id === current?.id) save({ ...latest, ...changes });
    },

    /** A slow tab must not remove the kept session of someone who has signed in since. */
    remove({ id }: Session): void {
      sessionStorage.remove('session');
      if (stored()?.id === id) localStorage.remove('session');
    },

    /** Ends every session in this browser. Tabs that are closed or frozen find out later. */
    signOutEverywhere(now: number): void {
      const last = lastSignOut();
      // Counting from the clock keeps the count rising even after local storage has been cleared.
      localStorage.set('signOut', { ...last, count: Math.max(last.count + 1, now) });
    },

    isSignedOut: ({ signOuts }: Session): boolean => lastSignOut().count > signOuts,

    /** Tells of a kept sign-in or a sign-out in another tab. */
    subscribe: (listener: () => void) =>
      localStorage.subscribe((key) => {
        if (key === 'session' || key === 'signOut') listener();
      }),

    /** What this tab's session has unsent. It outlasts the session, so that a reload still says so. */
    unsent: () => (sessionStorage.get('unsent') ?? 'none') as Unsent,
    noteUnsent(unsent: Unsent): void {
      if (unsent === 'none') sessionStorage.remove('unsent');
      else sessionStorage.set('unsent', unsent);
    },

    readTabValue,

    writeTabValue(name: TabValue, value: unknown): void {
      const written = sessionStorage.set(name, { version: VERSION, session: current?.id, value });
      // If the write fails, delete the old copy, or a reload would restore stale answers.
      if (!written) sessionStorage.remove(name);
    },
  };
}

export type SessionStore = ReturnType<typeof createSessionStore>;
