import type { Settings } from './settings';

export interface User {
  uid: string;
  email: string;
  displayName: string;
  /** As the setting `signIn` names it. A session of version 3.0.1 has none, and is Google's. */
  provider?: string;
  /** Whether the rules refuse this address until its owner has opened Firebase's mail. */
  needsVerifying?: boolean;
}

export type Domains = Pick<Settings, 'domain' | 'otherDomains'>;

export const domainsOf = ({ domain, otherDomains }: Domains): string[] => [domain, ...otherDomains];

export const isInstitutional = (email: string, college: Domains): boolean =>
  domainsOf(college).some((domain) => email.toLowerCase().endsWith(`@${domain.toLowerCase()}`));

/** The address's local part, in lower case, with every dot replaced by a hyphen. */
export const userKeyOf = (email: string): string =>
  email
    .toLowerCase()
    .replace(/@[^@]*$/, '')
    .replaceAll('.', '-');

/**
 * The whole address as a key, which no user key can equal. Several addresses can share a user key:
 * in each period the roster gives it to one of them, and the others' records are under this.
 */
export const addressKeyOf = (email: string): string => email.toLowerCase().replaceAll('.', ',');
