import { paths } from '../../domain/paths';
import type { Settings } from '../../domain/settings';
import { providerIdOf, vouchesForAddress } from '../../domain/signIn';
import { domainsOf, type Domains } from '../../domain/student';
import { all, any, literally, stored } from '../ruleSyntax';
import { LABEL } from './common';

export const EMAIL = 'auth.token.email.toLowerCase()';

// Unlike JavaScript's, the rules' replace() replaces every occurrence.
export const ADDRESS_KEY = `${EMAIL}.replace('.', ',')`;

/** The longest domain is removed first, because it may begin with a shorter one. */
const userKey = (college: Domains) =>
  domainsOf(college)
    .sort((a, b) => b.length - a.length)
    .reduce((text, domain) => `${text}.replace('@${domain}', '')`, EMAIL) + ".replace('.', '-')";

export const addressMatches = (pattern: string) => `${EMAIL}.matches(/^${pattern}$/)`;

const isAt = (domain: string) => addressMatches(`[^@]+@${literally(domain)}`);

export type Providers = Pick<Settings, 'signIn'>;

const PROVIDER = 'auth.token.firebase.sign_in_provider';

/** The rules repeat this many times and are limited in size, so several make one pattern. */
function isOneOf(providers: string[]): string {
  const ids = providers.map(providerIdOf);
  if (ids.length === 1) return `${PROVIDER} === '${ids.join()}'`;
  return `${PROVIDER}.matches(/^(${ids.map(literally).join('|')})$/)`;
}

/**
 * Someone signed in with a listed provider, under an address that meets the condition. The address
 * must be verified, unless that provider vouches for it.
 */
export function isVerified({ signIn }: Providers, condition: string): string {
  const listed = signIn.map(({ provider }) => provider);
  const vouching = listed.filter(vouchesForAddress);
  const others = listed.filter((provider) => !vouching.includes(provider));
  const byMark = ['auth.token.email_verified === true', isOneOf(others)];
  if (vouching.length === 0) return all('auth !== null', condition, ...byMark);
  const ways = [isOneOf(vouching), ...(others.length > 0 ? [all(...byMark)] : [])];
  return all('auth !== null', condition, any(...ways));
}

export const isStudent = (college: Domains & Providers) =>
  isVerified(college, any(...domainsOf(college).map(isAt)));

/**
 * In a period, a student owns either their user key or their address key, and never both. So a page
 * that is allowed to read one of them knows that it has found the student's records.
 */
export function ownsUserKey(college: Domains & Providers): string {
  const roster = stored(paths.roster(LABEL));
  const boundEmail = `${roster}.child(${userKey(college)}).child('email')`;
  const needsAddressKey = any(
    `${roster}.child(${ADDRESS_KEY}).exists()`,
    all(`${boundEmail}.exists()`, `${boundEmail}.val().toLowerCase() !== ${EMAIL}`),
  );
  return all(
    isStudent(college),
    `$userKey === (${needsAddressKey} ? ${ADDRESS_KEY} : ${userKey(college)})`,
  );
}
