import { createHash } from 'node:crypto';

export interface Account {
  uid: string;
  email: string;
  displayName: string;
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

/** Every address has an account, and always the same one, so no account needs to be stored. */
export function accountOf(email: string, people: Person[] = []): Account {
  const address = email.toLowerCase();
  return {
    uid: createHash('sha256').update(address).digest('hex').slice(0, 28),
    email,
    displayName: people.find((person) => person.email === address)?.displayName ?? nameFrom(email),
  };
}
