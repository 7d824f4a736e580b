/** The providers that a college can sign in with. */

/** One item of the setting `signIn`. */
export interface SignInOption {
  /** `google`, `microsoft`, or the id of the college's own provider: `oidc.NAME` or `saml.NAME`. */
  provider: string;
  /** The provider's name on buttons and in notes. */
  label?: string;
  /** Microsoft only: the id or the domain of the college's directory. */
  tenant?: string;
  /** The page that ends the provider's own session. */
  signOutUrl?: string;
}

export const GOOGLE = 'google';
export const MICROSOFT = 'microsoft';

export const DEFAULT_SIGN_IN: SignInOption[] = [{ provider: GOOGLE }];

export const isOidc = (provider: string): boolean => provider.startsWith('oidc.');
export const isSaml = (provider: string): boolean => provider.startsWith('saml.');

/** Firebase's name for a provider, as tokens have it. */
export const providerIdOf = (provider: string): string =>
  provider.includes('.') ? provider : `${provider}.com`;

/**
 * Whether an address is trusted although Firebase has not marked it as verified. An OIDC provider
 * is the college's own, and many leave that mark out. Firebase marks every SAML address itself. Any
 * Microsoft directory can give a user any address.
 */
export const vouchesForAddress = isOidc;

const NAMES: Partial<Record<string, string>> = { [GOOGLE]: 'Google', [MICROSOFT]: 'Microsoft' };

/** With no label, `oidc.campus` is called "campus". */
export const labelOf = ({ provider, label }: SignInOption): string =>
  label ?? NAMES[provider] ?? provider.replace(/^\w+\./, '');

export function signOutUrlOf({ provider, tenant, signOutUrl }: SignInOption): string | undefined {
  const known: Partial<Record<string, string>> = {
    [GOOGLE]: 'https://accounts.google.com/Logout',
    [MICROSOFT]: `https://login.microsoftonline.com/${tenant ?? 'common'}/oauth2/v2.0/logout`,
  };
  return signOutUrl ?? known[provider];
}

/** Whether the list has Google alone, as the spec's does. */
export const isGoogleOnly = (signIn: SignInOption[]): boolean =>
  signIn.every(({ provider }) => provider === GOOGLE);

/**
 * The providers under which an address may have an account already, when `refused` cannot have it.
 * Google is one even if it is no longer listed, since a college that has moved began with it.
 */
export const earlierOptions = (signIn: SignInOption[], refused: string): SignInOption[] =>
  (signIn.some(({ provider }) => provider === GOOGLE)
    ? signIn
    : [...signIn, ...DEFAULT_SIGN_IN]
  ).filter(({ provider }) => provider !== refused);

/** What someone whose address is not verified can ask for. */
export type VerifyStep = 'send' | 'check';

/** `tooSoon`: too many mails to this account. `quota`: too many from the project today. */
export type VerifyOutcome =
  'sent' | 'tooSoon' | 'quota' | 'verified' | 'notYet' | 'failed' | 'signedOut';
