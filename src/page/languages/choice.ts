/**
 * A student's choice of language lasts as long as their session, and is stored beside it. One that
 * is made before signing in passes to the session, or lapses as an idle session would.
 */
import { storedSession } from '../../device/storedSession';
import { browserStorage } from '../../device/webStorage';

const { localStorage, sessionStorage } = browserStorage;
const KEY = 'language';

interface Choice {
  language: string;
  /** The id of the session that it belongs to. */
  session?: string;
  /** When it lapses, while it has no session. */
  until?: number;
}

/** For a browser that stores nothing. */
let inMemory: Choice | null = null;

function save(choice: Choice | null) {
  inMemory = choice;
  sessionStorage.remove(KEY);
  localStorage.remove(KEY);
  const isKept = choice?.session && storedSession(browserStorage)?.kept;
  if (choice) (isKept ? localStorage : sessionStorage).set(KEY, choice);
}

const read = () => (sessionStorage.get(KEY) ?? localStorage.get(KEY) ?? inMemory) as Choice | null;

const sessionId = () => storedSession(browserStorage)?.id ?? '';

export function rememberChoice(language: string, isSignedIn: boolean, until: number): void {
  save(isSignedIn ? { language, session: sessionId() } : { language, until });
}

/** The choice of whoever is here now. Any other is erased. */
export function presentChoice(isSignedIn: boolean): Choice | null {
  const choice = read();
  if (!choice) return null;
  const { language, session, until = 0 } = choice;
  const isTheirs =
    session === undefined ? Date.now() < until : isSignedIn && session === sessionId();
  if (isTheirs) rememberChoice(language, isSignedIn, until);
  else save(null);
  return inMemory;
}
