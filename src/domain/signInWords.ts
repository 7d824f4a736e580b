/** The words about signing in that the students' app, its static screen and the staff's pages share. */
import type { Translator } from './language';
import { labelOf, signOutUrlOf, type SignInOption } from './signIn';

const named = (t: Translator, option: SignInOption) => ({ provider: t(labelOf(option)) });

/** For a button that stands beside other providers'. */
export const signInWith = (t: Translator, option: SignInOption): string =>
  t('Sign in with {provider}', named(t, option));

export const signOutOf = (t: Translator, option: SignInOption): string =>
  t('Sign out {provider} account', named(t, option));

export const signOutNote = (t: Translator, option: SignInOption): string =>
  signOutUrlOf(option)
    ? t(
        "Click 'Sign out {provider} account' to fully clear the provider's credential cache on the current device.",
        named(t, option),
      )
    : t(
        'On a shared computer, close every browser window afterwards, or your {provider} account stays signed in.',
        named(t, option),
      );
