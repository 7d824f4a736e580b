import { THANKS } from '../browser/support/surveyPage';
import { FRESH, recordsOf, startWorld } from '../browser/support/world';
import { eventually } from '../support/eventually';
import { deploy } from './deployment';
import { addAccount, interceptGoogle, useAuthEmulator } from './google';

const emulator = useAuthEmulator();
let site;
beforeAll(async () => void (site = await deploy()));
afterAll(() => site.close());

/** Signs in at the deployed site, through the emulator's own popup and frame. */
async function signIn(email) {
  const world = await startWorld();
  const { context, open } = await world.device();
  await interceptGoogle(context, emulator.url, world.url);
  const tab = await open(site.url);
  const [popup] = await Promise.all([
    tab.page.waitForEvent('popup'),
    tab.button('Sign in to start survey').last().click(),
  ]);
  await addAccount(popup, email, 'Test Student');
  await tab.sees('Test Student');
  const [account] = (await emulator.admin('query')).userInfo;
  return { ...world, tab, uid: account.localId };
}

describe("against Firebase's Auth emulator", () => {
  it('a student signs in, stays signed in over a reload, and submits', async () => {
    const { tab, admin, uid } = await signIn(FRESH);
    await tab.rate(1, 4);
    await tab.sees('All answers saved');
    await tab.page.reload();
    await tab.submit();
    await tab.sees(THANKS);
    expect(await admin.get(`${recordsOf(FRESH)}/BUS1104`)).toMatchObject({
      q1: 4,
      submitted: true,
    });
    expect(await admin.get(`users/${uid}/email`)).toBe(FRESH);
  });

  it('an expired token is renewed, and the answer is sent', async () => {
    const { tab, admin, advanceClock } = await signIn(FRESH);
    await tab.statement(1).waitFor();
    const renewal = tab.page.waitForResponse(/securetoken/);
    advanceClock(2 * 3_600_000);
    await tab.rate(1, 4);
    expect((await renewal).status()).toBe(200);
    // The emulator dates its tokens by the real clock.
    advanceClock(-2 * 3_600_000);
    const rating = () => admin.get(`${recordsOf(FRESH)}/BUS1104/q1`);
    await eventually(async () => expect(await rating()).toBe(4), 30_000);
  });

  it('a student whose account is disabled is signed out at the next load', async () => {
    const { tab, uid } = await signIn(FRESH);
    await tab.statement(1).waitFor();
    await emulator.admin('update', { localId: uid, disableUser: true });
    await tab.page.reload();
    await tab.button('Sign in to start survey').first().waitFor();
    expect(await tab.text()).not.toContain('Test Student');
  });

  it('an address of another domain is denied', async () => {
    const { tab } = await signIn('someone@elsewhere.example');
    await tab.sees('Access Denied for someone@elsewhere.example.');
    expect(await tab.statement(1).count()).toBe(0);
  });
});
