import { MINUTE } from '../../src/domain/time';
import { audit } from './support/audit';
import { FINISHED, OFFICER, officePage, PUBLISHED, startOffice } from './support/officePage';
import { concurrently as it } from './support/world';

const asksBeforeLeaving = (page) =>
  page.evaluate(() => !dispatchEvent(new Event('beforeunload', { cancelable: true })));

it('the focus goes to the heading of the next page, and stays on the period chooser', async () => {
  const tab = await (await startOffice()).staff(`/office?period=${FINISHED}`);
  await tab.link('publish the results').press('Enter');
  await tab.page.locator('h1:focus', { hasText: 'Publish' }).waitFor();
  await tab.choose('Period', /\(now\)/);
  await tab.see('Not ready to publish');
  expect(await tab.page.locator(':focus').getAttribute('aria-label')).toBe('Period');
});

it('a semester that the calendar lacks is not taken for a period', async () => {
  const tab = await (await startOffice()).staff('/office?period=AY2026/Semester9');
  await tab.see('(now)');
  expect(await tab.page.locator('body').innerText()).not.toContain('Semester 9');
});

it("the focus goes to a card's heading when its button goes, and to the page's after sign-in", async () => {
  const tab = await (await startOffice()).staff(`/office/publish?period=${PUBLISHED}`);
  await tab.page.locator('h1:focus', { hasText: 'Publish' }).waitFor();
  await tab.button('Prepare new reports').press('Enter');
  await tab.see('will get reports');
  expect(await tab.page.locator(':focus').allInnerTexts()).toEqual(['Publish again']);
});

it('a task that fails after its page was left says so, and guards the tab until then', async () => {
  const tab = await (await startOffice()).staff(`/office/publish?period=${FINISHED}`);
  const write = await tab.holdWrite('PublishedTo', () => tab.button('Publish the results').click());
  await tab.goTo('Log');
  await tab.choose('Period', /\(now\)/);
  expect(await asksBeforeLeaving(tab.page)).toBe(true);

  await write.abort();
  await tab.see('A step that you began earlier did not finish');
  expect(await asksBeforeLeaving(tab.page)).toBe(false);
  await audit(tab, 'failure on another page');
  await tab.link('Go back to it').click();
  await tab.see('Publishing was begun and has not finished');
  expect(await tab.link('Go back to it').count()).toBe(0);
});

it('an idle tab does not sign out the one in use', async () => {
  const device = await (await startOffice()).device();
  const [idle, used] = [
    officePage(await device.open('/office/log')),
    officePage(await device.open('/office/log')),
  ];
  for (const tab of [idle, used]) await tab.signIn(OFFICER);
  await idle.page.evaluate(
    (later) => {
      Date.now = () => later;
    },
    Date.now() + 30 * MINUTE,
  );
  await idle.button('Sign in').waitFor();
  await used.goTo('Students');
  await used.see('Find a student');
});

it('dates, imports and more time say first that the results are published', async () => {
  const tab = await (await startOffice()).staff(`/office?period=${PUBLISHED}`);
  await tab.page.getByText('Move the closing date').click();
  await tab.see('These results are published. Readers see later answers');
  await audit(tab, 'dates of a published period');
  await tab.goTo('Set up');
  await tab.see('These results are published. Readers see a change');
  await tab.goTo('Students');
  await tab.page
    .getByRole('button', { name: /^student\./ })
    .first()
    .click();
  await tab.see('These results are published. Readers see later answers');
});

it("the next survey's dates, typed into the open one, need a second step", async () => {
  const tab = await (await startOffice()).staff('/office/setup');
  await tab.page.getByLabel('First day').fill('2090-03-01');
  await tab.page.getByLabel('Last day').fill('2090-03-20');
  await tab.button('Save the dates').click();
  await tab.see('This survey is open, and would close at once');
  await tab.button('Close the survey now').click();
  await tab.see('Saved.');
});

it("periods and dates follow the college's calendar and zone, wherever the officer is", async () => {
  const world = await startOffice({ settings: { timeZone: 'Europe/London', semesters: [9, 2] } });
  const period = 'AY2089/Semester2';
  const tab = await world.staff(`/office/setup?period=${period}`, OFFICER, {
    timezoneId: 'Pacific/Auckland',
  });
  await tab.page.getByRole('combobox', { name: 'Period' }).click();
  await tab.page.getByRole('option', { name: /\(now\)/ }).waitFor();
  expect(await tab.page.getByRole('option', { name: /Semester 3/ }).count()).toBe(0);
  await tab.page.keyboard.press('Escape');

  // London's clocks go forward on 26 March 2090.
  await tab.page.getByLabel('First day').fill('2090-03-20');
  await tab.page.getByLabel('Last day').fill('2090-03-31');
  await tab.button('Save the dates').click();
  await tab.see('The survey closes at the end of 31 March 2090, London time');
  expect(await world.admin.get(`surveyperiod/${period}`)).toMatchObject({
    opensAt: Date.parse('2090-03-20T00:00Z'),
    closesAt: Date.parse('2090-03-31T23:00Z'),
  });
});
