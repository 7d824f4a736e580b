import type { SignIn } from './types';

/**
 * Removes what the SDK stored for a sign-in. The SDK's own `signOut` needs the SDK loaded, and
 * waits for its start-up check, which can hang on a dead network.
 */
export function eraseCredentials({ id, kept }: SignIn): void {
  try {
    const storage = kept ? localStorage : sessionStorage;
    for (const key of Object.keys(storage)) {
      if (key.startsWith('firebase:') && key.endsWith(`:${id}`)) storage.removeItem(key);
    }
  } catch {
    // Where the browser denies storage, the SDK has stored nothing.
  }
}
