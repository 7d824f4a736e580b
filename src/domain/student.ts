export interface User {
  uid: string;
  email: string;
  displayName: string;
}

export const isInstitutional = (email: string, domain: string): boolean =>
  email.toLowerCase().endsWith(`@${domain.toLowerCase()}`);

/** The address's local part, in lower case, with every dot replaced by a hyphen. */
export const userKeyOf = (email: string): string =>
  email
    .toLowerCase()
    .replace(/@[^@]*$/, '')
    .replaceAll('.', '-');
