import { reload, sendEmailVerification, type Auth } from 'firebase/auth';
import type { VerifyOutcome, VerifyStep } from '../domain/signIn';

const FAILURES: Partial<Record<string, VerifyOutcome>> = {
  'auth/too-many-requests': 'tooSoon',
  'auth/quota-exceeded': 'quota',
};

async function take(auth: Auth, step: VerifyStep): Promise<VerifyOutcome> {
  const user = auth.currentUser;
  if (!user) return 'signedOut';
  // Before a mail too, since an earlier one's link may have been opened on another device.
  await reload(user);
  if (user.emailVerified) {
    await user.getIdToken(true); // The rules see only what the token says.
    return 'verified';
  }
  if (step === 'check') return 'notYet';
  await sendEmailVerification(user);
  return 'sent';
}

/** Has Firebase send its verification mail, or asks whether the link in it has been opened. */
export const verify = (auth: Auth, step: VerifyStep): Promise<VerifyOutcome> =>
  take(auth, step).catch((error: unknown) => {
    console.warn(error);
    // The SDK drops its user when the account has been deleted or disabled.
    if (!auth.currentUser) return 'signedOut';
    return FAILURES[String((error as { code?: string }).code)] ?? 'failed';
  });
