/** A student whose modules have their own options, forms and dates, and who has a mid-term survey. */
import { storedOwnDates } from '../../src/domain/offering';
import { paths } from '../../src/domain/paths';
import { DEFAULT_SETTINGS } from '../../src/domain/settings';
import { DAY, formatDay } from '../../src/domain/time';
import { eventually } from '../support/eventually';
import { audit } from './support/audit';
import { THANKS } from './support/surveyPage';
import { FRESH, label, PHONE, recordsOf, startWorld } from './support/world';

const ELEVEN = Array.from(
  { length: 11 },
  (_, n) =>
    `${n}: ${n < 5 ? 'I would probably not' : 'I would probably'} recommend it to a fellow undergraduate`,
);
const QUESTIONS = [
  { section: 'A', statement: 'The aims were clear.' },
  {
    statement: 'The pace was',
    type: 'bipolar',
    options: ['Much too slow', 'Too slow', 'About right', 'Too fast', 'Much too fast'],
  },
  { statement: 'Would you recommend this module?', options: ELEVEN },
  { statement: 'Your mark out of ten', options: ELEVEN.map((_, n) => String(n)) },
  { statement: 'Did you use the recordings?', type: 'choice', options: ['Yes', 'No'] },
  {
    statement: 'How was the feedback?',
    options: ['Very poor', 'Poor', 'Unsatisfactory', 'Satisfactory', 'Good', 'Outstanding'],
  },
  {
    section: 'C',
    statement: 'The laboratory was safe.',
    forms: ['lab'],
    notApplicable: true,
    notApplicableLabel: 'I did not attend',
  },
];

const MIDTERM = `${label}-midterm`;
const day = (days: number) => formatDay(Date.now() + days * DAY, DEFAULT_SETTINGS);
const dates = (start: number, closed: number) =>
  storedOwnDates({ start: day(start), closed: day(closed) }, DEFAULT_SETTINGS);

const stored = (questions) => ({
  format: 2,
  Question: questions.map((question, n) => ({
    ...{ section: 'B', type: 'rating', item: String(n + 1), fieldname: `q${n + 1}` },
    ...question,
  })),
  QuestionKey: Object.fromEntries(questions.map((_, n) => [`q${n + 1}`, String(n)])),
  Section: [
    { id: 'A', description: 'The module' },
    { id: 'B', description: 'Your experience' },
    { id: 'C', description: 'The laboratory' },
  ],
});

async function start() {
  const world = await startWorld();
  const module = (modulecode, modulename, more = {}) => ({
    [modulecode]: { modulecode, modulename, submitted: false, ...more },
  });
  await world.admin.patch('', {
    [paths.questionnaire(label)]: stored(QUESTIONS),
    [paths.period(label)]: { start: day(-9), closed: day(9) },
    [recordsOf(FRESH)]: {
      ...module('CHE1', 'Chemistry in Practice', { _forms: ['lab'], _dates: dates(-9, 2) }),
      ...module('ECO2', 'Markets'),
      ...module('GEO3', 'Field Course', { _dates: dates(20, 30) }),
      ...module('HIS4', 'Sources', { _dates: dates(-30, -20) }),
    },
    [paths.surveyInfo(MIDTERM)]: { title: 'Mid-term feedback', formative: true },
    [paths.period(MIDTERM)]: { start: day(-1), closed: day(3) },
    [paths.questionnaire(MIDTERM)]: stored([QUESTIONS[1]]),
    [paths.records(MIDTERM, 'fresh-student')]: module('ECO2', 'Markets'),
  });
  const device = await world.device(PHONE);
  return { ...world, ...device, tab: await device.signedIn() };
}

/** Runs in the page. Gives the focused option's words, if they can be seen whole, and can be tapped. */
function legibleOption() {
  const option = document.activeElement.closest('label');
  const { left, right, top, bottom, height } = option.getBoundingClientRect();
  const isUncovered = [top + 2, bottom - 2].every((y) =>
    option.contains(document.elementFromPoint((left + right) / 2, y)),
  );
  const isWhole = left >= 0 && right <= innerWidth && option.scrollWidth <= option.clientWidth;
  return isUncovered && isWhole && height >= 24 ? option.innerText : null;
}

/** On a phone, and on a phone and a laptop at 200% zoom. It begins and ends at the last option. */
async function goThroughEleven({ page }) {
  for (const viewport of [
    { width: 195, height: 422 },
    { width: 640, height: 400 },
    PHONE.viewport,
  ]) {
    await page.setViewportSize(viewport);
    for (const words of ELEVEN) {
      await page.keyboard.press('ArrowDown');
      await eventually(async () => expect(await page.evaluate(legibleOption)).toBe(words));
    }
  }
}

it('takes every type of answer, in two surveys, and says what a closing module kept back', async () => {
  const { tab, admin, network } = await start();
  const { keyboard } = tab.page;
  const choose = (item, words) =>
    tab.statement(item).locator('label').getByText(words, { exact: true }).click();
  await tab.sees('“Mid-term feedback” is open.');
  await tab.sees(`First closes ${day(2)}`);
  await tab.sees(`Opens ${day(20)}, closes ${day(30)}`);
  await tab.sees(`Closed ${day(-20)}. Not submitted`);
  expect(await tab.page.locator('.step-count').allInnerTexts()).toEqual(
    expect.arrayContaining(['(0 of 7)', '(0 of 6)']),
  );
  expect(await tab.statement(3).locator('label').allInnerTexts()).toEqual(ELEVEN);

  // The digits of "10" choose nothing among eleven options, and do not reach the next question.
  await tab.statement(1).getByRole('radio').first().focus();
  await keyboard.type('4310');
  await keyboard.press('ArrowUp');
  await tab.sees('(3 of 7)');
  await goThroughEleven(tab);
  expect(await Promise.all([1, 2, 3, 4].map(tab.rating))).toEqual([4, 3, 11, 0]);
  await choose(4, '0');
  await choose(5, 'No');
  await choose(7, 'I did not attend');
  await tab.sees('All answers saved');
  expect(await admin.get(`${recordsOf(FRESH)}/CHE1`)).toMatchObject({
    ...{ q1: 4, q2: 3, q3: 11, q4: 1, q5: 2, q7: -1 },
  });
  await audit(tab, 'own options');

  network.drop();
  await choose(6, 'Outstanding');
  await tab.goToSubmit();
  await tab.sees('This submits only what is open now: CHE1, ECO2.');
  await tab.button('Submit').click();
  await tab.button('Go to that survey').click();
  await tab.sees('Its results go to your lecturers');
  await choose(1, 'Too fast');
  await audit(tab, 'a further survey');
  await tab.submit();
  await admin.put(`${recordsOf(FRESH)}/CHE1/_dates`, dates(-9, -3));
  network.restore();
  await tab.sees(THANKS);
  await tab.sees('Not accepted: 1 answer and your submission of 1 module');
  expect(await admin.get(paths.record(MIDTERM, 'fresh-student', 'ECO2'))).toMatchObject({ q1: 4 });
  expect(await admin.get(recordsOf(FRESH))).toMatchObject({
    CHE1: { submitted: false },
    ECO2: { submitted: true },
    GEO3: { submitted: false },
  });

  await admin.put(`${paths.period(MIDTERM)}/closed`, day(-1));
  await tab.page.reload();
  await tab.sees('You have completed the modules that are open now.');
  await tab.sees('CHE1, statement 6: Outstanding');
  await tab.sees(`Please come back on ${day(20)}`);
  await audit(tab, 'between modules');
}, 180_000);
