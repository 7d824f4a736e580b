/**
 * How long a refused sign-in can be linked. On a shared PC, one that was left waiting must not be
 * linked to the account of whoever signs in next.
 */
export const TIME_TO_LINK = 3 * 60_000;

/**
 * Firebase keeps one account for an address, and gives it to a further provider only if that has
 * verified the address. Otherwise its owner must sign in the earlier way once, to link the two.
 */
export class AddressInUse extends Error {
  private readonly expiresAt = Date.now() + TIME_TO_LINK;

  constructor(
    readonly email: string,
    /** The provider that was refused. */
    readonly provider: string,
    /** The SDK's proof of the refused sign-in. It is never stored. */
    readonly credential: unknown,
  ) {
    super('This address has an account under another provider.');
  }

  hasExpired(): boolean {
    return Date.now() > this.expiresAt;
  }
}
