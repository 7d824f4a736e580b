import { SCRATCH } from './scratch';

export type Verdict = 'allowed' | 'refused';

/** The rules' `auth` variable. Null is nobody signed in. */
export type Auth = { uid: string; token: Record<string, unknown> } | null;

/** A call in the database's REST protocol. */
export interface Call {
  method: 'GET' | 'PUT' | 'PATCH';
  path: string;
  body?: unknown;
}

/**
 * A call and the verdict that the rules must give. These calls are also made against live databases
 * whose rules may be wrong, so one that is wrongly allowed must do no harm: outside the scratch
 * period a case may only read, or delete what is not there.
 */
export interface RuleCase {
  name: string;
  verdict: Verdict;
  call: Call;
  /** Who calls, if not the student who owns the scratch records. */
  auth?: Auth;
  /** What an administrator changes in the scratch period first. */
  given?: Record<string, unknown>;
}

export const read = (path: string): Call => ({ method: 'GET', path });
export const set = (path: string, body: unknown): Call => ({ method: 'PUT', path, body });
export const update = (path: string, body: object): Call => ({ method: 'PATCH', path, body });

const expecting =
  (verdict: Verdict) =>
  (name: string, call: Call, setting: Pick<RuleCase, 'auth' | 'given'> = {}): RuleCase => ({
    name,
    verdict,
    call,
    ...setting,
  });
export const allowed = expecting('allowed');
export const refused = expecting('refused');

/** Someone with a verified address, unless `claims` say otherwise. `withProvider` completes it. */
export const signedIn = (email: string, claims: object = {}): Auth => ({
  uid: SCRATCH,
  token: { email, email_verified: true, ...claims },
});
