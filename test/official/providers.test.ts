import { FRESH, recordsOf, startWorld } from '../browser/support/world';
import { useFolder } from '../office/support';
import { accountCases } from '../support/accountCases';
import { authClient, MICROSOFT_ONLY } from '../support/auth';
import { deploy } from './deployment';
import { addAccount, interceptGoogle, useAuthEmulator } from './google';

const emulator = useAuthEmulator();
let site;
beforeAll(async () => {
  const providers = 'microsoft,oidc.campus=Campus ID,saml.hospital,google';
  site = await deploy('--sign-in', providers, '--tenant', 'college.example');
});
afterAll(() => site.close());

async function openSite() {
  const world = await startWorld({ settings: { signIn: site.signIn } });
  const { context, open } = await world.device();
  await interceptGoogle(context, emulator.url, world.url);
  // The emulator's popup calls every address verified, which Microsoft and Entra ID do not.
  await context.route(/auth\/handler.*providerId=(microsoft|oidc)/, async (route) => {
    const { search } = new URL(route.request().url());
    const response = await route.fetch({ url: `${emulator.url}/emulator/auth/handler${search}` });
    const body = (await response.text()).replace('email_verified: true', 'email_verified: false');
    await route.fulfill({ response, body });
  });
  const tab = await open(site.url);

  /** Gives the query of the provider's page. */
  async function signInWith(label) {
    const [popup] = await Promise.all([
      tab.page.waitForEvent('popup'),
      tab.button(`Sign in with ${label}`).press('Enter'),
    ]);
    await popup.waitForURL(/__\/auth\/handler/);
    const query = Object.fromEntries(new URL(popup.url()).searchParams);
    await addAccount(popup, FRESH, 'Test Student');
    return query;
  }

  /** Gives the account that answered. */
  async function answer() {
    await tab.rate(1, 4);
    await tab.sees('All answers saved');
    expect(await world.admin.get(`${recordsOf(FRESH)}/BUS1104/q1`)).toBe(4);
    const [account, ...others] = (await emulator.admin('query')).userInfo;
    expect(others).toEqual([]);
    return { ...account, providers: account.providerUserInfo.map(({ providerId }) => providerId) };
  }
  return { tab, signInWith, answer };
}

describe("against Firebase's Auth emulator", () => {
  it('a student signs in with Microsoft, and verifies the address', async () => {
    const { tab, signInWith, answer } = await openSite();
    const { customParameters } = await signInWith('Microsoft');
    expect(JSON.parse(customParameters)).toEqual({
      prompt: 'select_account',
      tenant: 'college.example',
    });
    await tab.button('Send the link').press('Enter');
    await tab.sees('The link is on its way');
    await authClient(emulator.url).openMail(FRESH);
    await tab.button('I have opened the link').press('Enter');
    expect(await answer()).toMatchObject({ providers: ['microsoft.com'], emailVerified: true });
  });

  it('a student signs in with OIDC, which vouches for the address', async () => {
    const { signInWith, answer } = await openSite();
    const query = await signInWith('Campus ID');
    expect(query).toMatchObject({
      customParameters: '{"prompt":"login"}',
      scopes: 'email,profile',
    });
    expect(await answer()).toMatchObject({ providers: ['oidc.campus'], emailVerified: false });
  });

  it('a student signs in with SAML', async () => {
    const { signInWith, answer } = await openSite();
    await signInWith('hospital');
    expect(await answer()).toMatchObject({ providers: ['saml.hospital'], emailVerified: true });
  });

  it('a student links Microsoft to their Google account, with no mail', async () => {
    const { localId } = await authClient(emulator.url).signIn('google.com', FRESH, {
      email_verified: true,
    });
    const { tab, signInWith, answer } = await openSite();
    await signInWith('Microsoft');
    await tab.sees('signed in another way before');
    await signInWith('Google');
    expect(await answer()).toMatchObject({ localId, providers: ['google.com', 'microsoft.com'] });
  });

  accountCases(() => emulator.url);

  const folder = useFolder(() => ({ FIREBASE_AUTH_EMULATOR_HOST: new URL(emulator.url).host }));
  it('prune-accounts goes through more than one page, and spares a disabled account', async () => {
    const user = (n, providerId) => ({
      localId: `u${n}`,
      email: `${n}@college.example`,
      disabled: n === 0,
      providerUserInfo: [{ providerId, rawId: `${n}` }],
    });
    const users = Array.from({ length: 1003 }, (_, n) =>
      user(n, n === 1 ? 'microsoft.com' : 'google.com'),
    );
    await emulator.admin('batchCreate', { users });
    folder.write('survey.settings.json', JSON.stringify({ signIn: MICROSOFT_ONLY }));
    expect((await folder.succeed('prune-accounts')).out).toContain('Found 1,001 accounts');
    expect((await emulator.admin('query')).userInfo.map(({ localId }) => localId)).toEqual([
      'u0',
      'u1',
    ]);
  });
});
