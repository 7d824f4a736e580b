/** The one way in which students and staff sign in, whatever the provider. */
import { FirebaseError } from 'firebase/app';
import {
  browserPopupRedirectResolver,
  GoogleAuthProvider,
  linkWithCredential,
  OAuthProvider,
  SAMLAuthProvider,
  signInWithPopup,
  signOut,
  type Auth,
  type AuthCredential,
  type AuthProvider,
  type User as SdkUser,
  type UserCredential,
} from 'firebase/auth';
import type { Settings } from '../domain/settings';
import * as providers from '../domain/signIn';
import type { User } from '../domain/student';
import { AddressInUse } from './addressInUse';
import { showInPopup } from './popup';
import { withOpenPopup } from './sdkInternals';
import type { Choice } from './types';

/** Shows a provider's page, and gives the account that was chosen there. */
export type Prompt = (auth: Auth, provider: AuthProvider) => Promise<UserCredential>;

const inPopup: Prompt = (auth, provider) =>
  withOpenPopup(showInPopup, () => signInWithPopup(auth, provider, browserPopupRedirectResolver));

/**
 * On a shared PC, the provider must not pick the last person's account by itself. An OIDC provider
 * need not know `select_account`, but must know `login`. Firebase passes nothing on to SAML.
 */
function sdkProviderOf({ provider, tenant }: providers.SignInOption): AuthProvider {
  if (providers.isSaml(provider)) return new SAMLAuthProvider(provider);
  if (provider === providers.GOOGLE) {
    return new GoogleAuthProvider().setCustomParameters({ prompt: 'select_account' });
  }
  const oauth = new OAuthProvider(providers.providerIdOf(provider));
  if (!providers.isOidc(provider)) {
    return oauth.setCustomParameters({ prompt: 'select_account', ...(tenant && { tenant }) });
  }
  for (const scope of ['email', 'profile']) oauth.addScope(scope);
  return oauth.setCustomParameters({ prompt: 'login' });
}

/** A cached page can name a provider that is gone, and settings from version 3.0.1 list none. */
function optionFor({ signIn = providers.DEFAULT_SIGN_IN }: Partial<Settings>, choice: Choice) {
  const { provider, linking } = choice;
  const options = linking ? providers.earlierOptions(signIn, linking.provider) : signIn;
  const option = options.find((each) => each.provider === provider) ?? options[0];
  if (!option) throw new Error('The settings list no provider to sign in with.');
  return option;
}

function explained(error: unknown, provider: string): unknown {
  if (!(error instanceof FirebaseError)) return error;
  if (error.code !== 'auth/account-exists-with-different-credential') return error;
  const email = String(error.customData?.email).toLowerCase();
  return new AddressInUse(email, provider, OAuthProvider.credentialFromError(error));
}

/** Adds the refused provider to the account. One person has now signed in with both. */
async function link(auth: Auth, user: SdkUser, refused: AddressInUse): Promise<void> {
  try {
    if (refused.hasExpired()) throw new Error('The two sign-ins were too far apart to be linked.');
    if (user.email?.toLowerCase() !== refused.email) throw refused;
    await linkWithCredential(user, refused.credential as AuthCredential);
  } catch (error) {
    await signOut(auth);
    throw error;
  }
}

function userOf({ uid, email, displayName, emailVerified }: SdkUser, provider: string): User {
  const needsVerifying = !emailVerified && !providers.vouchesForAddress(provider);
  return {
    uid,
    email: email ?? '',
    displayName: displayName ?? email ?? '',
    provider,
    needsVerifying,
  };
}

/** Rejects with an `AddressInUse` if the address has an account under another provider. */
export async function authenticate(
  auth: Auth,
  settings: Settings,
  choice: Choice,
  prompt = inPopup,
): Promise<User> {
  const option = optionFor(settings, choice);
  const { linking } = choice;
  const { user } = await prompt(auth, sdkProviderOf(option)).catch((error: unknown) => {
    const failure = explained(error, option.provider);
    throw linking && failure instanceof AddressInUse ? linking : failure;
  });
  if (linking) await link(auth, user, linking);
  return userOf(user, linking?.provider ?? option.provider);
}
