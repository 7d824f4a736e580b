import { ADMIN, type Auth, type Caller } from '../database/caller';
import { isObject, parseObject } from '../json';
import { Refusal } from '../refusal';
import { GOOGLE, type Account } from './accounts';

export const DEFAULT_TOKEN_LIFETIME_MS = 3_600_000;

/** The credential with which firebase-admin addresses an emulator. */
export const OWNER = 'owner';

const encode = (value: unknown) => Buffer.from(JSON.stringify(value)).toString('base64url');
const decode = (part: string) => parseObject(Buffer.from(part, 'base64url').toString());

/** What the rules see after the account signs in with the provider at `now`. */
export function authOf(
  account: Account,
  now: number,
  lifetimeMs = DEFAULT_TOKEN_LIFETIME_MS,
  provider = GOOGLE,
): Auth {
  const { uid, email, displayName, isVerified } = account;
  const identities = Object.entries(account.identities).map(([id, sub]) => [id, [sub]] as const);
  const token = {
    sub: uid,
    user_id: uid,
    name: displayName,
    email,
    email_verified: isVerified,
    iat: Math.floor(now / 1000),
    auth_time: Math.floor(now / 1000),
    exp: Math.ceil((now + lifetimeMs) / 1000),
    firebase: {
      sign_in_provider: provider,
      identities: { ...Object.fromEntries(identities), email: [email] },
    },
  };
  return { uid, provider, token };
}

export const unsignedJwt = (claims: Record<string, unknown>): string =>
  `${encode({ alg: 'none', typ: 'JWT' })}.${encode(claims)}.`;

/** Empty for anything that is not a JWT. No signature is checked. */
export const claimsOf = (jwt: string): Record<string, unknown> => decode(jwt.split('.')[1] ?? '');

export function callerOf(credential: string): Caller {
  if (credential === OWNER) return ADMIN;
  const token = claimsOf(credential);
  const uid = token.sub ?? token.user_id;
  if (typeof uid !== 'string') {
    throw new Refusal('invalid_token', 'Could not parse auth token: it is not a JWT with a "sub".');
  }
  const provider = isObject(token.firebase) ? token.firebase.sign_in_provider : undefined;
  return { uid, token, provider: typeof provider === 'string' ? provider : undefined };
}

export const bearerOf = (authorization: string | null | undefined): string | null =>
  /^Bearer (.+)$/i.exec(authorization ?? '')?.[1] ?? null;
