/** What the endpoints of the Auth API share. */
import { isExpired } from '../database/caller';
import type { Incoming, Reply } from '../http';
import { isObject } from '../json';
import { GOOGLE, isEmail, type Account, type Accounts, type Person } from './accounts';
import { claimsOf } from './tokens';

export interface AuthOptions {
  projectId: string;
  now: () => number;
  people?: Person[];
  tokenLifetimeMs?: number;
  /** Is given each verification mail, since none is really sent. */
  onMail?: (email: string, link: string) => void;
}

export interface AuthService extends AuthOptions {
  accounts: Accounts;
  /** The mails whose links have not been opened, by their codes. */
  mails: Map<string, { account: Account; sentAt: number; link: string }>;
}

export type Call = Pick<Incoming, 'url' | 'body'>;

/** Gives a reply, or the JSON of one. Throws an `AuthFailure`. */
export type Endpoint = (call: Call, service: AuthService) => Reply | object;

/** Its message is the API's code for the failure. */
export class AuthFailure extends Error {}

/** Who holds an ID token or a refresh token. A refresh token of version 3.0.1 has only an address. */
export function holderOf(jwt: unknown, { accounts, now }: AuthService, invalid: string) {
  const token = claimsOf(String(jwt));
  const { email, firebase } = token;
  if (!isEmail(email)) throw new AuthFailure(invalid);
  const { sign_in_provider: provider = GOOGLE } = isObject(firebase) ? firebase : {};
  const isVerified = token.email_verified !== false;
  const identity = { provider: String(provider), sub: email.toLowerCase(), email, isVerified };
  const account =
    typeof token.sub === 'string'
      ? accounts.resume(token.sub, identity)
      : accounts.signIn(identity);
  if (!account) throw new AuthFailure('USER_NOT_FOUND');
  if (isExpired({ uid: account.uid, token }, now())) throw new AuthFailure('TOKEN_EXPIRED');
  return { account, provider: identity.provider };
}

export const profileOf = ({ uid, email, displayName, isVerified, identities }: Account) => ({
  localId: uid,
  email,
  emailVerified: isVerified,
  displayName,
  providerUserInfo: Object.entries(identities).map(([providerId, rawId]) => ({
    providerId,
    rawId,
    email,
    displayName,
  })),
});
