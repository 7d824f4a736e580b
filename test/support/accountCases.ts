import { authClient } from './auth';

const ANN = 'ann@college.example';
const VERIFIED = { email_verified: true };

/** How Firebase treats two sign-ins with one address. The rules' safety rests on these. */
export function accountCases(url: () => string) {
  const auth = () => authClient(url());

  it('verifies a Microsoft address by mail, and keeps the provider in the token', async () => {
    const { idToken, refreshToken } = await auth().signIn('microsoft.com', ANN);
    await auth().sendMail(idToken);
    expect((await auth().refresh(refreshToken)).email_verified).toBe(false);
    await auth().openMail(ANN);
    expect(await auth().refresh(refreshToken)).toMatchObject({
      email_verified: true,
      firebase: { sign_in_provider: 'microsoft.com' },
    });
  });

  it.each([
    ['google.com', VERIFIED],
    ['microsoft.com', {}],
  ])('gives no token to a stranger’s claim on an account from %s', async (provider, claims) => {
    await auth().signIn(provider, ANN, claims);
    const claim = await auth().signIn('microsoft.com', ANN, { sub: 'stranger' });
    expect([claim.needConfirmation, claim.idToken]).toEqual([true, undefined]);
  });
}
