import { eventually } from '../support/eventually';
import { THANKS } from './support/surveyPage';
import {
  about,
  concurrently as it,
  FINISHED,
  FRESH,
  HALF_DONE,
  recordsOf,
  startSignedIn,
  startWorld,
} from './support/world';

const isAt = (tab, step) =>
  eventually(async () => expect(await tab.currentStep.innerText()).toContain(step));
const notices = (tab) => tab.page.locator('.step-notice').allInnerTexts();

about('returning', () => {
  it('resumes on another device at the module of the last answer', async () => {
    const { tab, device } = await startSignedIn();
    await tab.statement(1).waitFor();
    await tab.page.keyboard.type('444444444444444');
    for (let step = 0; step < 3; step += 1) await tab.button('Next').click();
    await tab.rate(1, 3);
    await tab.sees('All answers saved');
    const other = await (await device()).signedIn();
    await isAt(other, 'DES1302');
    expect(await notices(other)).toEqual([]);
  });
});

about('the browser’s Back and Forward', () => {
  it('retrace the steps, and the history holds nothing about the student', async () => {
    const { tab, network } = await startSignedIn(HALF_DONE);
    await tab.goToSubmit();
    await tab.page.getByRole('link', { name: 'DES1302' }).click();
    for (const step of ['Submit', 'MAT1120', 'ECO1001', 'DES1302']) {
      await tab.page.goBack();
      await isAt(tab, step);
      expect(tab.page.url()).toBe(`${network.url}/survey`);
      expect(await tab.page.evaluate(() => history.state)).toEqual({
        usr: expect.any(Number),
        idx: expect.any(Number),
        key: expect.stringMatching(/^[a-z\d]+$/),
      });
    }
    await tab.page.goForward();
    await isAt(tab, 'ECO1001');
    expect((await tab.currentStep.boundingBox()).y).toBeGreaterThan(0);
    expect((await tab.currentStep.boundingBox()).y).toBeLessThan(150);
  });

  it('go one step back after a reload, and show nothing after a sign-out', async () => {
    const { tab } = await startSignedIn();
    for (let step = 0; step < 3; step += 1) await tab.button('Next').click();
    await tab.rate(1, 1);
    await tab.sees('All answers saved');
    await tab.page.reload();
    await isAt(tab, 'DES1302');
    await tab.page.goBack();
    await isAt(tab, 'CSC1010');
    await tab.button('Sign out').click();
    await tab.sees('Important:');
    await tab.page.goBack();
    await eventually(() => expect(tab.path()).toBe('/login'));
    expect(await tab.text()).not.toContain('COM1201');
  });

  it('do not pass a step that the college wants complete', async () => {
    const { tab } = await startSignedIn(HALF_DONE, { settings: { requireCompleteSteps: true } });
    await tab.button('Back').click();
    await tab.button('Next').click();
    await tab.page.goBack();
    await tab.statement(1).getByRole('button', { name: 'Clear' }).click();
    await tab.page.goForward();
    await tab.rate(2, 1);
    await isAt(tab, 'CSC1010');
  });
});

function changesMade(when) {
  /** All Finished's page after the office has changed their records. */
  async function after(change, { submitted = true } = {}) {
    const world = await startWorld();
    const path = recordsOf(FINISHED);
    const records = Object.keys(await world.admin.get(path));
    const inEach = (field, value) =>
      Object.fromEntries(records.map((k) => [`${k}/${field}`, value]));
    await world.admin.patch(path, { ...inEach('submitted', submitted), 'MAT1120/editedAt/q1': 1 });
    const apply = () => world.admin.patch(path, change(inEach));

    if (when === 'before a sign-in') await apply();
    const { signedIn, network } = await world.device();
    const tab = await signedIn(FINISHED);
    if (when === 'before a sign-in') return { tab, ...world };
    await tab.sees(submitted ? THANKS : 'You have rated every statement.');
    if (when === 'before a reload') await tab.page.goto('about:blank');
    await apply();
    if (when === 'before a reload') await tab.page.goto(`${network.url}/survey`);
    return { tab, ...world };
  }

  it('a reopened student starts at the first module, and is told why', async () => {
    const { tab } = await after((inEach) => ({
      ...inEach('submitted', false),
      ...inEach('reopenedAt', Date.now()),
    }));
    await isAt(tab, 'BUS1104');
    expect(await notices(tab)).toEqual([expect.stringContaining('has been reopened')]);
    await tab.submit();
    await tab.sees(THANKS);
  });

  it.each([
    ['had finished', true, ['You have submitted some of your modules, but not yet this one.']],
    ['was about to submit', false, []],
  ])('a student who %s is taken to an added module', async (_, submitted, onNewSignIn) => {
    const added = { modulecode: 'CSC2000', modulename: 'Algorithms', submitted: false };
    const { tab, admin } = await after(() => ({ CSC2000: added }), { submitted });
    await isAt(tab, 'CSC2000');
    expect(await notices(tab)).toEqual(
      when === 'before a sign-in' ? onNewSignIn : ['This module has been added to your survey.'],
    );
    await tab.rate(1, 2);
    await tab.submit();
    await tab.sees(THANKS);
    const stored = await admin.get(`${recordsOf(FINISHED)}/CSC2000`);
    expect(stored).toMatchObject({ q1: 2, submitted: true });
  });
}

for (const when of ['while the page is open', 'before a reload', 'before a sign-in']) {
  about(when, () => changesMade(when));
}

it('leaves a student in mid-module when another is added, and moves them when theirs is removed', async () => {
  const { tab, admin } = await startSignedIn();
  await tab.statement(1).waitFor();
  await admin.put(`${recordsOf(FRESH)}/ZOO1000`, { modulecode: 'ZOO1000', modulename: 'Zoology' });
  await tab.sees('Another module has been added to your survey.');
  await isAt(tab, 'BUS1104');
  await admin.delete(`${recordsOf(FRESH)}/BUS1104`);
  await isAt(tab, 'COM1201');
  expect(await notices(tab)).toEqual([
    'The module that you were answering has been removed from your survey.',
  ]);
  await tab.button('Next').click();
  expect(await notices(tab)).toEqual([]);
});
