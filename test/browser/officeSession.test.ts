import { MINUTE } from '../../src/domain/time';
import { DEMO_LECTURER } from '../../src/office/demo/staff';
import { audit } from './support/audit';
import { FINISHED, OFFICER, officePage, startOffice } from './support/officePage';
import { csv, EMPTY, ENROLMENTS, startSetup } from './support/setupPage';
import { THANKS } from './support/surveyPage';
import { traces } from './support/traces';
import {
  about,
  concurrently as it,
  FRESH,
  recordsOf,
  startWorld,
  withServiceWorker,
} from './support/world';

withServiceWorker();

const PRIVATE =
  /quality\.officer|ada\.sample|student\.\d\d|Introduction to Programming|stsTokenManager/;

about('who gets in', () => {
  it.each(['/office', '/results'])(
    'with no officers, %s redirects like any other path',
    async (path) => {
      const tab = await (await (await startWorld()).device()).open(path);
      await tab.page.waitForURL(/\/login/);
      await tab.button('Sign in to start survey').last().waitFor();
    },
  );

  it('tells anyone but an officer where to go, and shows them nothing', async () => {
    const tab = await (await startOffice()).staff('/office', FRESH);
    await tab.see("This account is not an officer's");
    await audit(tab, 'not an officer');
    await tab.link('their results').click();
    await tab.see(`No results are published to ${FRESH}`);
    await audit(tab, 'no results');
  });

  it("gives a student none of the staff's files or addresses, and still opens the office afterwards", async () => {
    const device = await (await startOffice()).device();
    const fetched = [];
    device.context.on('request', (request) => fetched.push(request.url()));
    const student = await device.signedIn();
    await student.readyForOffline();
    expect(fetched.join()).not.toContain('staff');
    expect(await traces(student.page)).not.toContain(OFFICER);

    const office = officePage(await device.open('/office'));
    await office.see('For quality officers');
    await audit(office, 'sign-in');
  });

  it('keeps apart the two sign-ins of an officer who is also a student', async () => {
    const world = await startOffice({ settings: { officers: [FRESH] } });
    const device = await world.device();
    const student = await device.signedIn(FRESH, { keep: true });
    const office = officePage(await device.open('/office/log'));
    await office.signIn(FRESH);
    await office.goTo('Students');
    await office.button('Sign out').click();
    await office.see('For quality officers');

    await student.page.reload();
    await student.rate(1, 4);
    await student.submit();
    await student.sees(THANKS);
    const [first] = Object.values(await world.admin.get(recordsOf(FRESH)));
    expect(first).toMatchObject({ q1: 4, submitted: true });
  });
});

about('a shared PC', () => {
  it('keeps nothing after a sign-out, in any tab or behind the Back button', async () => {
    const tab = await (await startOffice()).staff(`/office?period=${FINISHED}`);
    await tab.goTo('Students');
    await tab.see(/student\.\d\d/);
    const [copy] = await Promise.all([
      tab.page.waitForEvent('popup'),
      tab.page.evaluate(() => void open(location.href)),
    ]);
    await copy
      .getByText(/student\.\d\d/)
      .first()
      .waitFor();

    await tab.button('Sign out').click();
    for (const page of [tab.page, copy]) {
      await page.getByRole('button', { name: 'Sign in' }).waitFor();
      expect(await traces(page)).not.toMatch(PRIVATE);
    }
    await tab.page.goBack();
    await tab.button('Sign in').waitFor();
    expect(await traces(tab.page)).not.toMatch(PRIVATE);
  });

  it.each([
    ['/office/students', OFFICER],
    ['/results', DEMO_LECTURER],
  ])('signs out of %s a second tab that is on another page meanwhile', async (path, email) => {
    const tab = await (await startOffice()).staff(path, email);
    const second = officePage(await tab.open(path));
    await second.signIn(email);
    await second.page.goto(`${tab.network.url}/module-survey.svg`);
    await tab.button('Sign out').click();
    await tab.button('Sign in').waitFor();

    await second.page.goBack({ waitUntil: 'commit' });
    await second.button('Sign in').waitFor();
    expect(await traces(second.page)).not.toMatch(PRIVATE);
    await second.signIn(email);
  });

  it('asks before a sign-out stops an import, and signs out once that has finished', async () => {
    const { admin, tab, enrolments } = await startSetup();
    await enrolments.drop('e.csv', csv(ENROLMENTS, 'ivy@college.example,EX1,Example'));
    const write = await tab.holdWrite('modulename', () => enrolments.button('Apply').click());
    await tab.button('Sign out').click();
    await tab.see('Something that you began is still running');
    await write.continue();
    await tab.button('Sign in').waitFor();
    expect(await admin.get(`Survey/${EMPTY}/ivy/EX1/modulename`)).toBe('Example');
    expect(Object.values(await admin.get(`Log/${EMPTY}`))).toMatchObject([{ finished: true }]);
  });

  async function idleLecturer() {
    const device = await (await startOffice()).device();
    await device.context.clock.install();
    const tab = officePage(await device.open('/results'));
    await tab.signIn(DEMO_LECTURER);
    await tab.see('Dr Ada Sample in CSC1010');
    return { ...tab, ...device, clock: device.context.clock };
  }

  it('stores no results, warns an idle lecturer, and then signs them out', async () => {
    const tab = await idleLecturer();
    expect(
      await tab.page.evaluate(() => JSON.stringify([localStorage, sessionStorage])),
    ).not.toContain('Programming');
    await tab.clock.fastForward(20.2 * MINUTE);
    await tab.see('Are you still there?');
    await audit(tab, 'idle warning');
    await tab.button('Stay signed in').click();
    await tab.clock.fastForward(19 * MINUTE);
    await tab.page.reload();
    await tab.see('Dr Ada Sample in CSC1010');
    await tab.clock.fastForward(2.1 * MINUTE);
    await tab.button('Sign in').waitFor();
    expect(await traces(tab.page)).not.toMatch(PRIVATE);
  });

  it('reads nothing for whoever reopens the tab later', async () => {
    const tab = await idleLecturer();
    await tab.page.goto(`${tab.network.url}/module-survey.svg`);
    await tab.clock.fastForward(22 * MINUTE);
    const fetched = [];
    tab.context.on('request', (request) => fetched.push(request.url()));
    await tab.page.goto(`${tab.network.url}/results`, { waitUntil: 'commit' });
    await tab.page.waitForFunction(
      () => sessionStorage.length === 0 && document.querySelector('h1'),
    );
    await tab.button('Sign in').waitFor();
    expect(fetched.join()).not.toContain('Published');
    expect(await traces(tab.page)).not.toMatch(PRIVATE);
  });
});
