/** The page Set up loses no answer, whatever happens between dropping a file and applying it. */
import { formatDay, DAY } from '../../src/domain/time';
import { DEFAULT_SETTINGS } from '../../src/domain/settings';
import { record } from '../office/support';
import { eventually } from '../support/eventually';
import { audit } from './support/audit';
import { csv, EMPTY, ENROLMENTS, startSetup } from './support/setupPage';
import { concurrently as it, label } from './support/world';

const SURVEY = `Survey/${EMPTY}`;
const enrolling = (...names) =>
  csv(ENROLMENTS, ...names.map((name) => `${name}@college.example,EX1,About EX1`));

it('answers are removed only once their backup is saved, and it puts them back', async () => {
  const { tab, enrolments, backup, admin } = await startSetup();
  const stored = { ivy: { EX1: record('EX1') }, jon: { EX1: record('EX1', { q1: 4 }) } };
  await admin.put(SURVEY, stored);
  await enrolments.drop('in.csv', enrolling('ivy'));
  await enrolments.see('1 not in the file');
  await enrolments.tick('Remove the enrolments that are not in this file');
  await enrolments.see('This removes 1 enrolment with answers.');
  expect(await enrolments.rows()).toEqual([
    ['removed (has answers)', 'jon', 'EX1', 'About EX1', ''],
  ]);
  const file = await tab.download('Download the backup');
  expect(await enrolments.button('Apply').isDisabled()).toBe(true);
  await enrolments.tick(`I have saved ${file.name}`);
  await audit(tab, 'a backup');
  await enrolments.apply();
  expect(await admin.get(SURVEY)).toEqual({ ivy: stored.ivy });

  await tab.page.getByText('Put removed enrolments back').click();
  await backup.drop(file.name, file.bytes);
  expect(await backup.rows()).toEqual([['jon', 'EX1', 'yes']]);
  await backup.button('Apply').click();
  await backup.see('Restored 1 of 1 record');
  expect(await admin.get(SURVEY)).toEqual(stored);
});

it('a question that is answered during the review stays, unless it is only corrected', async () => {
  const { tab, questions, admin } = await startSetup();
  const asking = (statement) => csv('Section,Statement', `A,${statement}`);
  const storedWords = () => admin.get(`Questionnaire/${EMPTY}/Question/q01/description`);
  await questions.drop('in.csv', asking('It was claer.'));
  await questions.apply();
  await questions.drop('in.csv', asking('It was clear.'));
  expect(await questions.rows()).toEqual([
    ['changed', 'q1', '1', 'A', 'It was claer. → It was clear.', 'rating'],
  ]);

  await admin.put(`${SURVEY}/ivy/EX1`, record('EX1', { q1: 4 }));
  await questions.button('Apply').click();
  await questions.see('These are already answered');
  expect(await storedWords()).toBe('It was claer.');
  await questions.button('Try again').click();
  await tab.page.getByRole('checkbox', { name: 'The new words of q1' }).waitFor();
  await audit(tab, 'an answered question');
  await questions.tick('The new words of q1');
  await questions.apply();
  expect(await storedWords()).toBe('It was clear.');
});

it.each(['a dropped network', 'a reload'])('an import finishes after %s', async (mishap) => {
  const { tab, enrolments, admin } = await startSetup();
  const file = enrolling(...Array.from({ length: 45 }, (_, index) => `s${index}`));
  await enrolments.drop('in.csv', file);
  expect(await enrolments.rows()).toHaveLength(20);
  await tab.page.getByLabel('Search changes').fill('S44@');
  await enrolments.see('s44@college.example');

  // The write of one student never arrives.
  let held;
  await tab.context.route('**/s7.json*', (route) => (held = route));
  await enrolments.button('Apply').click();
  await enrolments.see(/Wrote \d+ of 45 students/);
  await eventually(async () => expect(Object.keys(await admin.get(SURVEY))).toHaveLength(44));
  await admin.put(`${SURVEY}/s1/EX1/q1`, 5);
  expect(await tab.page.getByText(/^Imported/).count()).toBe(0);
  if (mishap === 'a reload') {
    await audit(tab, 'applying');
    tab.page.on('dialog', (dialog) => dialog.accept());
    await tab.page.reload();
    await tab.context.unrouteAll();
    await enrolments.drop('in.csv', file);
  } else {
    await held.abort();
    await tab.context.unrouteAll();
    await enrolments.see('The database did not answer');
    await audit(tab, 'interrupted');
    await enrolments.button('Try again').click();
  }
  await enrolments.see('The last import has not finished');
  await enrolments.see('1 new, 0 renamed, 44 unchanged');
  await enrolments.apply();
  await enrolments.see('Done 45 students.');
  expect(Object.keys(await admin.get(SURVEY))).toHaveLength(45);
  expect(await admin.get(`${SURVEY}/s1/EX1/q1`)).toBe(5);
});

it('a closing day that ends the survey and its grace at once must be confirmed', async () => {
  const { tab, admin } = await startSetup(label);
  const day = (days) => formatDay(Date.now() + days * DAY, DEFAULT_SETTINGS);
  const type = (name, days) =>
    tab.page.getByLabel(name).fill(day(days).split('/').reverse().join('-'));
  await type('First day', -9);
  await type('Last day', 3);
  await tab.button('Save the dates').click();
  await tab.see(/^Saved\. .* Singapore time\.$/);
  expect(await admin.get(`surveyperiod/${label}`)).toMatchObject({
    start: day(-9),
    closed: day(3),
  });

  await type('Last day', -3);
  await tab.button('Save the dates').dblclick();
  await tab.see('the survey and its grace end at once');
  await audit(tab, 'closing now');
  expect(await admin.get(`surveyperiod/${label}/closed`)).toBe(day(3));
  await tab.button('Close the survey now').click();
  await tab.see('The survey is closed');
  expect(await admin.get(`surveyperiod/${label}/closed`)).toBe(day(-3));
});

it('a closed period does not ask for its erased enrolments', async () => {
  const { tab, admin } = await startSetup();
  await admin.put(`Closing/${EMPTY}`, { state: 'closed', version: 'v', screening: '' });
  await tab.page.reload();
  await tab.see('its set-up cannot change');
  expect(await tab.page.getByText('To do').count()).toBe(0);
});

it("the preview is the student's form for a class, and stores and sends nothing", async () => {
  const { tab, questions, teaching } = await startSetup();
  const { page } = tab;
  await questions.drop(
    'q.csv',
    csv('Section,Item,Statement,About', 'A,1,<b>Clear</b>,', 'A,2,On time,lecturer', 'G,,Why?,'),
  );
  await questions.apply();
  await teaching.drop(
    't.csv',
    csv('Code,E-mail,Lecturer,Group', 'EX1,a@x.example,Dr A,T1', 'EX1,b@x.example,Dr B,T2'),
  );
  await teaching.apply();
  await teaching.see('Done');
  const officeLook = () =>
    page.evaluate(() =>
      [document.body, document.querySelector('h2')].map((e) => getComputedStyle(e).font),
    );
  const before = await officeLook();

  await tab.button('Preview the survey').click();
  await tab.choose('Module', 'group T2');
  const frame = page.frameLocator('iframe');
  await frame.getByRole('group', { name: /2\. On time.*Dr B/ }).waitFor();
  expect(await frame.getByText('Dr A').count()).toBe(0);
  expect(await page.evaluate(() => document.activeElement.role)).toBe('combobox');
  await page.keyboard.press('Tab');
  await page.keyboard.press('Tab');
  expect(await page.evaluate(() => document.activeElement.tagName)).toBe('IFRAME');
  const requests = [];
  tab.context.on('request', (request) => requests.push(request.url()));
  await frame
    .getByRole('group', { name: '1. <b>Clear</b>' })
    .getByText('Agree', { exact: true })
    .click();
  await page.keyboard.press('5');
  await page.keyboard.press('2');
  await frame.getByText('2/2 rated').waitFor();
  await frame.getByLabel('Why?').fill('Because.');
  await audit(tab, 'the preview');
  await frame.getByRole('button', { name: 'Next' }).click();
  await frame.getByRole('button', { name: 'Submit' }).click();
  await frame.getByText('You have completed this survey').waitFor();

  expect(requests).toEqual([]);
  const storage = await page.evaluate(() => JSON.stringify([localStorage, sessionStorage]));
  expect(storage).not.toContain('Because');
  expect(await officeLook()).toEqual(before);
});
