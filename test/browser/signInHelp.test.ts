import { eventually } from '../support/eventually';
import { about, concurrently as it, PHONE, startWorld } from './support/world';

const ADVICE = 'Open this page in your phone’s browser.';
const ANDROID = 'Mozilla/5.0 (Linux; Android 14; Pixel 8) AppleWebKit/537.36 Chrome/126.0.0.0';
const IPHONE = 'Mozilla/5.0 (iPhone; CPU iPhone OS 17_5 like Mac OS X) AppleWebKit/605.1.15';
const INSTAGRAM = `${IPHONE} Mobile/15E148 Instagram 340.0.0`;

const device = async (options = {}) => (await startWorld()).device(options);

async function askForHelp(tab, expected) {
  await tab.page.getByRole('link', { name: 'Trouble signing in?' }).click();
  await tab.sees(expected);
  return tab.page.locator('#sign-in-help .fault').allInnerTexts();
}

about('inside an app', () => {
  it('advises the phone’s browser before any tap, and before the app has downloaded', async () => {
    const world = await startWorld();
    const inApps = [
      INSTAGRAM,
      `${IPHONE} Mobile/15E148`,
      `${IPHONE} Mobile/15E148 Safari/604.1 Line/14.9.0`,
      `${ANDROID} Mobile Safari/537.36 MicroMessenger/8.0.49`,
      `${ANDROID} Mobile Safari/537.36 [FB_IAB/FB4A;FBAV/470.0.0]`,
      `${ANDROID} Mobile Safari/537.36 musical_ly_2023 BytedanceWebview/d8a21c6`,
      `${ANDROID.replace(')', '; wv)')} Mobile Safari/537.36`,
    ];
    const browsers = [
      `${ANDROID} Mobile Safari/537.36`,
      `${IPHONE} Version/17.5 Mobile/15E148 Safari/604.1`,
      `${IPHONE} CriOS/126.0 Mobile/15E148 Safari/604.1`,
    ];
    const advised = [];
    for (const userAgent of [...inApps, ...browsers]) {
      const { context, open } = await world.device({ ...PHONE, userAgent });
      await context.route(/assets\//, (route) => route.abort());
      const tab = await open();
      if ((await tab.text()).includes(ADVICE)) advised.push(userAgent);
      await tab.page.close();
    }
    expect(advised).toEqual(inApps);
  });

  it('copies the link, or shows it where the app forbids that', async () => {
    const { context, open, network } = await device({ ...PHONE, userAgent: INSTAGRAM });
    await context.grantPermissions(['clipboard-read', 'clipboard-write']);
    const tab = await open();
    await tab.sees('Semester');
    await tab.button('Copy link').tap();
    await tab.sees('Link copied.');
    expect(await tab.page.evaluate(() => navigator.clipboard.readText())).toBe(network.url);

    await tab.page.evaluate(() => delete Navigator.prototype.clipboard);
    await tab.button('Copy link').tap();
    await tab.sees(`Press and hold to copy: ${network.url}`);
    expect(await askForHelp(tab, 'new enough')).toEqual([expect.stringContaining('inside an app')]);
  });
});

about('“Trouble signing in?”', () => {
  it('finds nothing wrong on a sound site, and downloads its checks only when asked', async () => {
    const { context, open } = await device();
    const requests = [];
    context.on('request', (request) => requests.push(request.url()));
    const tab = await open();
    await tab.sees('Semester');
    expect(requests.join()).not.toContain('/help.');
    expect(await askForHelp(tab, 'choose your college account')).toEqual([]);
    expect(requests.join()).toContain('/help.');
    await eventually(() => expect(context.pages()).toHaveLength(1));
  });

  it('finds that pop-ups are blocked, and still says so once the app has started', async () => {
    const { context, open } = await device();
    await context.addInitScript(() => (window.open = () => null));
    let release;
    const held = new Promise((resolve) => (release = resolve));
    await context.route(/assets\/app\./, (route) => held.then(() => route.continue()));
    const tab = await open('/login', 'commit');
    expect(await askForHelp(tab, 'Pop-ups are blocked')).toHaveLength(1);
    release();
    await tab.sees('Semester');
    expect(await tab.text()).toContain('Pop-ups are blocked');
  });

  it('tells a site that is not authorised from a service that cannot be reached', async () => {
    const { context, open } = await device();
    let answer;
    await context.route('**/v1/projects*', (route) =>
      answer ? route.fulfill(answer) : route.abort(),
    );
    const tab = await open();
    await tab.sees('Semester');
    for (const [response, finding] of [
      [{ json: { authorizedDomains: ['elsewhere.example'] } }, 'is not authorised'],
      [null, 'could not be reached'],
      [{ status: 403, json: {} }, 'is not authorised'],
      [{ status: 503, json: {} }, 'could not be reached'],
    ]) {
      answer = response;
      expect(await askForHelp(tab, finding)).toHaveLength(1);
    }
  });

  it('says that a browser is too old when it lacks what the app needs', async () => {
    const { context, open } = await device();
    await context.addInitScript(() => delete Array.prototype.toSorted);
    const tab = await open();
    expect(await tab.text()).not.toContain('too old');
    await askForHelp(tab, 'This browser is too old');
  });

  it('says so too in a browser that can run none of our script', async () => {
    const tab = await (await device({ javaScriptEnabled: false })).open();
    await askForHelp(tab, 'This browser is too old');
  });
});
