import type { Settings } from '../../domain/settings';
import { GOOGLE, MICROSOFT, providerIdOf, vouchesForAddress } from '../../domain/signIn';
import { allowed, refused, signedIn, update, type Auth, type RuleCase } from './ruleCase';
import { LOCAL_PART, OPEN, SCRATCH } from './scratch';

const from = (provider: string) => ({ firebase: { sign_in_provider: providerIdOf(provider) } });

/**
 * Gives the college's first provider to a case that names none. A case about an unverified address
 * gets one that does not vouch for it.
 */
export function withProvider(auth: Auth, { signIn }: Settings): Auth {
  if (!auth) return null;
  const fits = (provider: string) =>
    auth.token.email_verified === true || !vouchesForAddress(provider);
  const provider = signIn.map((option) => option.provider).find(fits) ?? MICROSOFT;
  return { ...auth, token: { ...from(provider), ...auth.token } };
}

/** Each listed provider, and one of each kind that is not, with a verified address and without. */
export function providerCases({ signIn, domain }: Settings): RuleCase[] {
  const listed = signIn.map(({ provider }) => provider);
  const providers = new Set([...listed, GOOGLE, MICROSOFT, `oidc.${SCRATCH}`, `saml.${SCRATCH}`]);
  return [...providers].flatMap((provider) =>
    [true, false].map((isVerified) => {
      const isTrusted = listed.includes(provider) && (isVerified || vouchesForAddress(provider));
      const claims = { ...from(provider), email_verified: isVerified };
      return (isTrusted ? allowed : refused)(
        `answering with ${isVerified ? 'a verified' : 'an unverified'} address from ${provider}`,
        update(OPEN, { q1: 1 }),
        { auth: signedIn(`${LOCAL_PART}@${domain}`, claims) },
      );
    }),
  );
}
