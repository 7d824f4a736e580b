/** The `auth` variable of the rules. */
export interface Auth {
  uid: string;
  provider?: string;
  /** The claims of the ID token. `exp`, if present, is in seconds. */
  token: Record<string, unknown>;
}

export const ADMIN = 'admin';

/** An administrator bypasses the rules. Null is nobody signed in. */
export type Caller = Auth | typeof ADMIN | null;

export function isExpired(caller: Caller, now: number): boolean {
  if (caller === ADMIN || caller === null) return false;
  const { exp } = caller.token;
  return typeof exp === 'number' && now >= exp * 1000;
}
