import { academicPeriodAt } from '../../src/domain/academicPeriod';
import { DEFAULT_SETTINGS } from '../../src/domain/settings';
import { eventually } from '../support/eventually';
import { about, concurrently as it, FRESH, startSignedIn, startWorld } from './support/world';

about('routes', () => {
  it.each(['/', '/survey', '/no/such/page'])('sends a visitor from %s to /login', async (path) => {
    const tab = await (await (await startWorld()).device()).open(path);
    await eventually(() => expect(tab.path()).toBe('/login'));
  });

  it('sends a signed-in student from any path to /survey', async () => {
    const { tab, network } = await startSignedIn();
    for (const path of ['/', '/login', '/no/such/page']) {
      await tab.page.goto(network.url + path);
      await tab.statement(1).waitFor();
      expect(tab.path()).toBe('/survey');
    }
  });
});

about('the login screen', () => {
  it('has the header, the three notes, the Google link and the footer', async () => {
    const tab = await (await (await startWorld()).device()).open('/login');
    const { year, semester } = academicPeriodAt(Date.now(), DEFAULT_SETTINGS);
    await tab.sees(`MODULE SURVEY 3.0.1 (${year} Semester ${semester})`);
    await tab.sees('Important:');
    expect(await tab.page.getByRole('listitem').allInnerTexts()).toEqual([
      "Click 'Sign out Google account' to fully clear the provider's credential cache on the current device.",
      'Use Incognito or private browsing to avoid saving history, cookies or site data, useful on shared computers.',
      'Contact the Division of Quality & Planning and Global Engagement for help with the survey.',
    ]);
    const link = tab.page.getByRole('link', { name: 'Sign out Google account' });
    expect(await link.getAttribute('href')).toBe('https://accounts.google.com/Logout');
    expect(await link.getAttribute('target')).toBe('_blank');
    expect(await tab.page.getByTitle('Sign in to start survey').count()).toBe(1);
    expect(await tab.page.locator('footer').innerText()).toMatch(/© 2025 .*3\.0\.1/);
  });

  it('signs in by the popup, records the login, and signs out to /login', async () => {
    const { tab, admin } = await startSignedIn();
    await tab.statement(1).waitFor();
    expect(tab.path()).toBe('/survey');
    expect(tab.logs).toContain('Login successfully.');
    expect(await tab.page.getByRole('banner').innerText()).toContain('Fresh Student');
    await eventually(async () =>
      expect(Object.values(await admin.get('users'))).toEqual([
        { email: FRESH, lastlogin: expect.stringMatching(/^\d\d\/\d\d\/\d{4}, \d\d:\d\d:\d\d$/) },
      ]),
    );
    await tab.page.getByTitle('Sign out').click();
    await tab.sees('Important:');
    expect(tab.path()).toBe('/login');
  });

  it('keeps a click and a tick made before the app has downloaded', async () => {
    const { context, open } = await (await startWorld()).device();
    let release;
    const held = new Promise((resolve) => (release = resolve));
    await context.route(/assets\/(app|firebase)\./, (route) => held.then(() => route.continue()));
    const tab = await open('/', 'commit');
    context.once('page', () => setTimeout(release, 500));
    await tab.signIn(FRESH, { keep: true });
    await (await open()).statement(1).waitFor();
    expect(tab.path()).toBe('/survey');
  });

  it('keeps to one popup when a double click comes before the SDK is ready for it', async () => {
    const { context, open } = await (await startWorld()).device();
    let release;
    const held = new Promise((resolve) => (release = resolve));
    await context.route(/assets\/firebase\./, (route) => held.then(() => route.continue()));
    const tab = await open('/login', 'commit');
    await tab.sees('Semester');
    const popups = [];
    tab.page.on('popup', (popup) => popups.push(popup));
    await tab.button('Sign in to start survey').last().dblclick();
    await eventually(() => expect(popups).toHaveLength(1));
    release();
    await popups[0].getByRole('button', { name: 'Fresh Student' }).click();
    await tab.statement(1).waitFor();
    expect(popups).toHaveLength(1);
  });

  it('only logs a blocked popup', async () => {
    const { context, open } = await (await startWorld()).device();
    await context.addInitScript(() => (window.open = () => null));
    const tab = await open('/login');
    await tab.sees('Semester');
    const before = await tab.text();
    await tab.button('Sign in to start survey').first().click();
    await eventually(() => expect(tab.logs.join()).toContain('auth/popup-blocked'));
    expect(await tab.text()).toBe(before);
    expect(before).toContain('allow pop-ups');
  });

  it('opens a popup of 500 by 600, and signs in after one was closed', async () => {
    const tab = await (await (await startWorld()).device()).open('/login');
    const opened = tab.page.waitForEvent('popup');
    await tab.button('Sign in to start survey').last().click();
    const popup = await opened;
    await popup.getByLabel('Email').waitFor();
    expect(await popup.evaluate(() => [innerWidth, innerHeight])).toEqual([500, 600]);
    await popup.close();
    await tab.signIn(FRESH);
    await tab.sees('(0 of 16)');
    expect(tab.path()).toBe('/survey');
  });

  it.each([
    ['?redirectUrl=/survey%3Ffrom%3Dmail', '/survey?from=mail'],
    ['?redirectUrl=//elsewhere.example/survey%3Fa', '/survey'],
    ['', '/survey'],
  ])('welcomes a student who signs in elsewhere, and continues from "%s"', async (query, end) => {
    const { open, signedIn, network } = await (await startWorld()).device();
    const waiting = await open(`/login${query}`);
    await waiting.sees('Semester');
    await signedIn(FRESH, { keep: true });
    await waiting.sees('Welcome Fresh Student,');
    await waiting.sees('please click continue to start survey.');
    await waiting.button('CONTINUE').click();
    await waiting.statement(1).waitFor();
    expect(waiting.page.url()).toBe(network.url + end);
  });
});

about('settings', () => {
  it('shows the college, its help contact and its domain, with no rebuild', async () => {
    const settings = {
      collegeName: 'Sample <b>Polytechnic</b>',
      helpContact: 'help@poly.example',
      domain: 'poly.example',
    };
    const { tab } = await startSignedIn('fresh.student@poly.example', { settings });
    await tab.sees('© 2025 Sample <b>Polytechnic</b>');
    await tab.statement(1).waitFor();
    const link = tab.page.getByRole('link', { name: 'help@poly.example' });
    expect(await link.getAttribute('href')).toBe('mailto:help@poly.example');
  });

  it('takes changed settings at the next load, and names a wrong one', async () => {
    const { context, open } = await (await startWorld()).device();
    let json = {};
    await context.route('**/settings.json', (route) => route.fulfill({ json }));
    await (await open()).sees('Example College');
    json = { collegeName: 'Renamed College', settingOfALaterRelease: true };
    await (await open()).sees('Renamed College');
    json = { idleMinutes: 'soon' };
    const tab = await open();
    await tab.sees('The survey cannot start');
    expect(await tab.text()).toContain('Setting "idleMinutes" must be a number above 0');
  });
});
