import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { paths } from '../../src/domain/paths';
import { DEMO_QUESTIONS } from '../../src/office/demo/questionnaire';
import { audit } from './support/audit';
import { THANKS } from './support/surveyPage';
import {
  concurrently as it,
  FRESH,
  PHONE,
  recordsOf,
  startSignedIn,
  startWorld,
} from './support/world';

const records = recordsOf(FRESH);

it('lets no key act on a field that it was not meant for', async () => {
  const { tab, admin } = await startSignedIn();
  await tab.currentStep.waitFor();
  await tab.page.keyboard.type('4'.repeat(19));
  await tab.sees('(16 of 16)');
  expect(await tab.comment.inputValue()).toBe('');
  await tab.page.keyboard.type('Lab 3');
  expect(await tab.comment.inputValue()).toBe('Lab 3');

  await admin.put(`${records}/BUS1104`, null);
  await tab.sees('has been removed from your survey');
  await tab.page.keyboard.type(' in week 3 and 4');
  expect([await tab.rating(1), await tab.rating(2)]).toEqual([0, 0]);

  // The focus stays with its statement, which takes the field of the one before it.
  await tab.statement(2).getByRole('radio').first().focus();
  const renumbered = DEMO_QUESTIONS.slice(1, 16).map((q, n) => ({ ...q, fieldname: `q${n + 1}` }));
  await admin.put(paths.questions, renumbered);
  await tab.statement(1).waitFor({ state: 'detached' });
  await tab.page.keyboard.press('5');
  expect([await tab.rating(2), await tab.rating(3)]).toEqual([5, 0]);
});

it('keeps offline ratings with their statements, and reports the problem with nothing personal', async () => {
  const { admin, device } = await startWorld();
  const { network, signedIn } = await device(PHONE);
  const tab = await signedIn();
  await tab.rate(1, 1);
  await tab.sees('All answers saved');
  network.drop();
  await tab.rate(2, 2);
  await tab.rate(3, 3);
  await tab.button('Sign out').click();
  await tab.button('Keep and sign out').click({ trial: true });
  await tab.button('Stay signed in').click();
  const kept = DEMO_QUESTIONS.toSpliced(1, 1).map((q, n) => ({ ...q, fieldname: `q${n + 1}` }));
  await admin.put(paths.questions, kept);
  network.restore();
  await tab.sees(`BUS1104, “${DEMO_QUESTIONS[1].description}”: Disagree`);
  await tab.sees('Not everything was accepted');
  const { q1, q2, q3 } = await admin.get(`${records}/BUS1104`);
  expect({ q1, q2, q3 }).toEqual({ q1: 1, q2: 3, q3: undefined });

  await tab.button('Report a problem').click();
  expect(await tab.page.getByLabel('What the file holds').inputValue()).toContain(
    'questionChanged',
  );
  await audit(tab, 'the problem report');
  const [download] = await Promise.all([
    tab.page.waitForEvent('download'),
    tab.button('Save the file').click(),
  ]);
  const file = `${await download.path()}.json`;
  await download.saveAs(file);
  expect(readFileSync(file, 'utf8')).not.toMatch(/fresh|college\.example|BUS1104|Disagree/i);
  const printed = execFileSync('npm', ['run', 'replay', '--', file], {
    encoding: 'utf8',
    stdio: 'pipe',
  });
  expect(printed).toContain('outbox/ratingChosen');
});

it('fits large text on a phone, and leaves the thanks with one Back', async () => {
  const { device } = await startWorld();
  const { open } = await device(PHONE);
  const tab = await open('/module-survey.svg');
  await tab.page.goto(new URL('/', tab.page.url()).href);
  await tab.signIn(FRESH);
  await tab.page.evaluate(() => (document.documentElement.style.fontSize = '150%'));
  const overflowing = await tab
    .statement(1)
    .locator('label')
    .evaluateAll(
      (labels) => labels.filter((label) => label.scrollWidth > label.clientWidth).length,
    );
  expect(overflowing).toBe(0);
  await tab.submit();
  await tab.sees(THANKS);
  await tab.page.evaluate(() => history.back());
  await tab.page.waitForURL('**/module-survey.svg');
});
