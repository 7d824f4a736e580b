import { createHash } from 'node:crypto';

export const GOOGLE = 'google.com';
export const MICROSOFT = 'microsoft.com';

export interface Account {
  uid: string;
  email: string;
  displayName: string;
  isVerified: boolean;
  /** Each linked provider's own id for the person. */
  identities: Record<string, string>;
}

/** What a provider says of someone who has signed in there. */
export interface Identity {
  provider: string;
  sub: string;
  email: string;
  isVerified: boolean;
}

/** Someone whom the sign-in popup offers. */
export interface Person {
  email: string;
  displayName: string;
  /** What signing in as this person shows. */
  note: string;
}

export const isEmail = (value: unknown): value is string =>
  typeof value === 'string' && /^[^\s@]+@[^\s@]+$/.test(value);

/** `ada.lovelace@…` gives "Ada Lovelace". */
const nameFrom = (email: string): string =>
  email
    .replace(/@.*/, '')
    .replace(/[._-]+/g, ' ')
    .replace(/(^| )./g, (start) => start.toUpperCase());

/** The account that a first sign-in makes. Its uid is the same in every run. */
export function accountOf(email: string, people: Person[] = [], first?: Identity): Account {
  const address = email.toLowerCase();
  const { provider = GOOGLE, sub = address, isVerified = true } = first ?? {};
  const origin = provider === GOOGLE ? sub : `${provider} ${sub}`;
  return {
    uid: createHash('sha256').update(origin).digest('hex').slice(0, 28),
    email,
    displayName: people.find((person) => person.email === address)?.displayName ?? nameFrom(email),
    isVerified,
    identities: { [provider]: sub },
  };
}

/** One account for each address, as in a new Firebase project. They are kept in memory only. */
export class Accounts {
  private readonly byAddress = new Map<string, Account>();
  private readonly deleted = new Set<string>();

  constructor(private readonly people: Person[] = []) {}

  all(): Account[] {
    return [...this.byAddress.values()];
  }

  /** Null if the address has another's account, which only a verified identity may enter. */
  signIn(identity: Identity): Account | null {
    const { provider, sub, email, isVerified } = identity;
    const account = this.byAddress.get(email.toLowerCase());
    if (!account) return this.add(accountOf(email, this.people, identity));
    if (account.identities[provider] === sub) return Object.assign(account, { email });
    if (!isVerified) return null;
    // Whoever made the account never proved the address, so they lose it.
    if (!account.isVerified) account.identities = {};
    return this.link(account, identity);
  }

  link(account: Account, { provider, sub, email, isVerified }: Identity): Account {
    account.identities[provider] = sub;
    account.isVerified ||= isVerified && email.toLowerCase() === account.email.toLowerCase();
    return account;
  }

  /** The account of a token, unless it has lost it. The token restores what a restart forgot. */
  resume(uid: string, identity: Identity): Account | null {
    if (this.deleted.has(uid)) return null;
    const account =
      this.byAddress.get(identity.email.toLowerCase()) ??
      this.add({ ...accountOf(identity.email, this.people, identity), uid });
    return account.uid === uid && identity.provider in account.identities ? account : null;
  }

  delete(uid: string): void {
    this.deleted.add(uid);
    for (const [address, account] of this.byAddress) {
      if (account.uid === uid) this.byAddress.delete(address);
    }
  }

  private add(account: Account): Account {
    this.deleted.delete(account.uid);
    this.byAddress.set(account.email.toLowerCase(), account);
    return account;
  }
}
