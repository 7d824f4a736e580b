import { SCALE } from '../../src/domain/questionnaire';
import { THANKS } from './support/surveyPage';
import {
  concurrently as it,
  FRESH,
  HALF_DONE,
  PHONE,
  recordsOf,
  startSignedIn,
  startWorld,
} from './support/world';

const focusedText = (page) =>
  page.evaluate(
    () => (document.activeElement.closest('fieldset') ?? document.activeElement).innerText,
  );
const boxes = (locator) =>
  locator.evaluateAll((all) => all.map((element) => element.getBoundingClientRect().toJSON()));

it('can be finished by keyboard alone, with 1 to 5 answering and moving on', async () => {
  const { tab, admin } = await startSignedIn(HALF_DONE);
  const { keyboard } = tab.page;
  await tab.sees('(7 of 16)');
  for (const module of ['DES1302', 'ECO1001', 'MAT1120']) {
    expect(await focusedText(tab.page)).toContain(module);
    await keyboard.press('Tab');
    await keyboard.type('1234');
    expect(await focusedText(tab.page)).toMatch(/^5\. /);
    await keyboard.type('505123451234');
    await keyboard.type('5By keyboard');
    for (const key of ['Tab', 'Tab', 'Enter']) await keyboard.press(key);
  }
  for (const key of ['Tab', 'Tab', 'Enter']) await keyboard.press(key);
  await tab.sees(THANKS);
  expect(await focusedText(tab.page)).toBe(THANKS);
  const stored = await admin.get(`${recordsOf(HALF_DONE)}/DES1302`);
  expect(stored).toMatchObject({ q1: 1, q4: 4, q6: 5, q7: 1, q16: 5, q17: 'By keyboard' });
});

it('takes a double click on Next as one click', async () => {
  const { signedIn } = await (
    await startWorld()
  ).device({ viewport: { width: 1366, height: 768 } });
  const tab = await signedIn();
  for (let step = 1; step <= 6; step += 1) {
    await tab.button('Next').evaluate((next) => next.scrollIntoView({ block: 'end' }));
    await tab.button('Next').dblclick({ delay: 40 });
  }
  await tab.sees('You may submit with gaps');
  expect(await tab.text()).toContain('0/96 rated');
});

it('moves the focus to a heading when what had it is disabled or removed', async () => {
  const { tab, admin } = await startSignedIn();
  await tab.rate(1, 1);
  await tab.sees('All answers saved');
  await admin.patch(`${recordsOf(FRESH)}/BUS1104`, { submitted: true });
  await tab.sees('Completed');
  expect(await focusedText(tab.page)).toMatch(/^1\s+BUS1104/);
  await tab.button('Sign out').click();
  await tab.sees('Important:');
  expect(await focusedText(tab.page)).toBe('Important:');
});

it('clears a rating, and links to the gap from the Submit step', async () => {
  const { tab, admin } = await startSignedIn(HALF_DONE);
  await tab.button('Back').click();
  await tab.statement(12).getByRole('button', { name: 'Clear' }).click();
  await tab.sees('(15 of 16)');
  await tab.sees('All answers saved');
  expect(await admin.get(`${recordsOf(HALF_DONE)}/CSC1010/q12`)).toBe(0);

  await tab.goToSubmit();
  await tab.sees('9 statements not rated');
  await tab.page.getByRole('link', { name: 'Statement 12 of CSC1010' }).click();
  expect(await focusedText(tab.page)).toMatch(/^12\. /);
  await tab.rate(12, 4);
  await tab.button('Return to summary').click();
  expect(await tab.page.getByRole('link', { name: 'CSC1010' }).count()).toBe(0);
});

it('on a phone, has 44 px options with their words, and starts each module at its top', async () => {
  const tab = await (await (await startWorld()).device(PHONE)).signedIn();
  await tab.button('Next').click();
  const [heading] = await boxes(tab.currentStep);
  const [bar] = await boxes(tab.page.locator('.status-bar'));
  expect(bar.top).toBe(0);
  expect(heading.top - bar.bottom).toBeGreaterThanOrEqual(0);
  expect(heading.top - bar.bottom).toBeLessThan(20);

  const options = tab.statement(1).locator('label');
  expect(await options.allInnerTexts()).toEqual(SCALE);
  for (const { width, height } of await boxes(options)) {
    expect(Math.min(width, height)).toBeGreaterThanOrEqual(44);
  }
});

it('on a wide screen, lines every statement’s options up under the scale', async () => {
  const { tab } = await startSignedIn();
  await tab.statement(1).waitFor();
  const columns = async (selector) => [
    ...new Set((await boxes(tab.page.locator(selector))).map(({ left }) => Math.round(left))),
  ];
  expect(await columns('.scale span')).toHaveLength(5);
  expect(await columns('.rating label')).toEqual(await columns('.scale span'));
});

it('moves nothing, and tells a screen reader only of outages, as the status changes', async () => {
  const { signedIn, network } = await (await startWorld()).device(PHONE);
  const tab = await signedIn(FRESH);
  await tab.sees('All answers saved');
  const layout = () => boxes(tab.page.locator('.status-bar, fieldset'));
  const before = await layout();
  await tab.page.locator('.status-bar [aria-live=polite]').evaluate((region) => {
    window.spoken = [];
    const hear = () => region.textContent && window.spoken.push(region.textContent);
    new MutationObserver(hear).observe(region, {
      childList: true,
      characterData: true,
      subtree: true,
    });
  });

  await tab.rate(1, 1);
  await tab.sees('All answers saved');
  network.drop();
  await tab.rate(1, 2);
  await tab.rate(2, 2);
  await tab.sees('Offline: 2 answers waiting');
  expect(await layout()).toEqual(before);
  network.restore();
  await tab.sees('All answers saved');
  expect(await tab.page.evaluate(() => window.spoken)).toEqual([
    'No connection. You can keep answering.',
    'Connected again. Everything is sent.',
  ]);
});
