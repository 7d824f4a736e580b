/** examples/university, from its files to published results, through the pages alone. */
import { readFileSync } from 'node:fs';
import { paths } from '../../src/domain/paths';
import { DEFAULT_SETTINGS } from '../../src/domain/settings';
import { DAY, formatDay, localTime } from '../../src/domain/time';
import { startOffice } from './support/officePage';
import { csv, EMPTY, importIn } from './support/setupPage';
import { THANKS } from './support/surveyPage';
import { label, PHONE } from './support/world';

const MIDTERM = `${label}-midterm`;
const AMARA = 'amara@college.example';

const day = (days) => formatDay(Date.now() + days * DAY, DEFAULT_SETTINGS);
const example = (name) => readFileSync(`examples/university/${name}.csv`, 'utf8');

/** CHE190 is about to close, and GEO150 is still to come. */
function modulesAroundToday() {
  const days = [-20, 2, 20, 30];
  return example('modules').replace(/\d\d\/\d\d\/\d{4}/g, () => day(days.shift()));
}

async function importFile(office, panel, text) {
  const step = importIn(office.panel(panel), panel.toLowerCase());
  await step.drop('file.csv', csv(text));
  await step.apply();
}

async function setDates(office, first, last) {
  const input = (days) => localTime(Date.now() + days * DAY, DEFAULT_SETTINGS).format('YYYY-MM-DD');
  await office.page.getByLabel('First day').fill(input(first));
  await office.page.getByLabel('Last day').fill(input(last));
  await office.button('Save the dates').click();
  if (last < 0) await office.button('Close the survey now').click();
  await office.see('Saved.');
}

async function setUp(office) {
  const { page } = office;
  await office.link('go through the checklist').click();
  await office.panel('Dates').waitFor();
  expect(await office.panel('Modules').isVisible()).toBe(false);
  for (const panel of ['Questions', 'Enrolments', 'Teaching']) {
    await importFile(office, panel, example(panel.toLowerCase()));
  }
  const modules = importIn(office.panel('Modules'), 'modules');
  await modules.see('so nobody is asked those questions');
  await modules.drop('file.csv', csv('Module code,Survey closes', `CHE190,${day(2)}`));
  await modules.see('Under "Columns", choose it for "Closes"');
  await modules.drop('file.csv', csv('Module code,Forms', 'CHE110,lab', 'CHE190,labs'));
  await modules.see('no question is in the form "labs"');
  expect((await modules.rows()).map(([row]) => row)).toEqual(['3']);
  await importFile(office, 'Modules', modulesAroundToday());
  await setDates(office, -10, 9);

  await office.button('Preview the survey').click();
  await office.choose('Module', /^CHE190/);
  const preview = page.frameLocator('iframe');
  await preview.getByText('Did you have a named supervisor?').waitFor();
  expect(await preview.getByText('The recordings').count()).toBe(0);
  await office.button('Close the preview').click();

  await page.getByText('Another survey in this period').click();
  await page.getByLabel('Title, which students see').fill('Mid-term feedback');
  await page.getByLabel('Short name').fill('midterm');
  await page.getByLabel('Formative').check();
  await office.button('Add the survey').click();
  await office.link('give it questions and dates').click();
  await office.panel('Mid-term feedback').waitFor();
  await importFile(office, 'Questions', example('midterm-questions'));
  await setDates(office, -10, 3);
  await office.choose('Survey', 'Main survey');
  await office.panel('Mid-term feedback').waitFor({ state: 'detached' });
}

/** While Amara is offline, the office reorders one question's options and gives CHE110 a form more. */
async function answerOnAPhone(world, office) {
  const { network, signedIn } = await world.device(PHONE);
  const amara = await signedIn(AMARA);
  const choose = (item, words) =>
    amara.statement(item).locator('label').getByText(words, { exact: true }).tap();
  const stored = () => world.admin.get(paths.record(label, 'amara', 'CHE110'));
  await amara.sees(`Opens ${day(20)}, closes ${day(30)}`);
  await choose(6, '10 (I would urge a friend to take it)');
  await amara.sees('All answers saved');

  network.drop();
  await choose(4, 'A little fast');
  await choose(5, '2 to 4');
  await amara.comment.fill('More time at the bench.');
  await amara.submit();
  await amara.sees('Your submission is waiting for the server.');
  const swapped = example('questions').replace('2 to 4 | 5 to 8', '5 to 8 | 2 to 4');
  await importFile(office, 'Questions', swapped);
  await importFile(office, 'Modules', 'Module code,Forms\nCHE110,lab; online');
  network.restore();

  await amara.sees('CHE110, “How many hours a week did you study outside class?”: 2 to 4');
  await amara.sees('had been added that you have not seen');
  expect(await stored()).not.toHaveProperty('hours');
  await amara.button('Dismiss').tap();
  await amara.page.getByRole('link', { name: /^CHE110/ }).tap();
  await choose(5, '2 to 4');
  await choose(10, 'I did not watch them');
  await amara.submit();
  await amara.sees(`Please come back on ${day(20)}`);
  expect(await stored()).toMatchObject({
    ...{ suggest: 11, pace: 4, hours: 3, recordings: -1 },
    ...{ change: 'More time at the bench.', submitted: true },
  });

  await amara.button('Go to that survey').tap();
  await choose(2, 'Too much');
  await amara.submit();
  await amara.sees(THANKS);
  await amara.sees(`continues on ${day(20)}`);
  await amara.page.close();
}

/** Everyone but Amara and Lena submits, in these modules. */
async function othersAnswer({ admin }, survey, codes, answers) {
  const changes = {};
  for (const [student, records] of Object.entries(await admin.get(paths.surveys(survey)))) {
    if (student === 'amara' || student === 'lena') continue;
    for (const code of codes.filter((each) => records[each])) {
      changes[`${student}/${code}`] = { ...records[code], ...answers, submitted: true };
    }
  }
  await admin.patch(paths.surveys(survey), changes);
}

async function publish(office, announcement) {
  await office.goTo('Publish');
  await office.see(announcement);
  await office.button('Publish the results').click();
  await office.see('The results are published.');
}

/** The module codes in the headings and links of a reader's report, once it has this one. */
async function codesIn({ page }, code) {
  const report = page.locator('.report');
  await report.getByText(code).filter({ visible: true }).first().waitFor();
  const text = await report.evaluate((host) =>
    [...host.shadowRoot.querySelectorAll('h1, h2, h3, a')]
      .map((each) => each.textContent)
      .join(' '),
  );
  return [...new Set(text.match(/[A-Z]{3}\d{3}/g))].sort();
}

test('a university goes from its files to published results', async () => {
  const world = await startOffice();
  const emptied = ['Survey', 'Roster', 'Teaching', 'surveyperiod'].map(
    (tree) => `${tree}/${label}`,
  );
  await world.admin.patch('', Object.fromEntries(emptied.map((path) => [path, null])));
  const office = await world.staff(`/office?period=${label}`);
  const { page } = office;
  await setUp(office);
  await answerOnAPhone(world, office);
  const answers = { aims: 4, lost: 2, pace: 4, hours: 2, suggest: 9 };
  await othersAnswer(world, label, ['CHE110', 'CHE190', 'GEO230', 'HIS230', 'HIS101'], answers);
  await othersAnswer(world, MIDTERM, ['CHE110', 'CHE190'], { follow: 3, work: 3 });
  await world.admin.put(`${paths.record(label, 'bruno', 'CHE190')}/change`, 'A longer placement.');

  // The short module ends, and is published while the others are open.
  await importFile(office, 'Modules', `Module code,Closes\nCHE190,${day(-3)}`);
  await office.goTo('Overview');
  await office.see('1 module has finished.');
  const row = (name) => office.panel('By module').getByRole('row', { name }).waitFor();
  await row(/CHE190.*Finished.*6 of 6/);
  await row(/GEO150.*Not open yet/);
  await row(/HIS230.*reported with GEO230.*Open.*3 of 3/);
  await office.link('screen the comments').click();
  await office.see('of 1 comment still to decide');
  await office.see('A longer placement.');
  await publish(office, 'will get reports of 1 finished module');
  const ruth = await world.staff('/results', 'r.okafor@college.example');
  expect(await codesIn(ruth, 'CHE190')).toEqual(['CHE190']);

  await office.goTo('Students');
  await page.getByLabel("Student's address").fill(AMARA);
  await office.button('Find').click();
  const warning = page.getByText('These results are published.');
  await office.choose('Reopen, or give more time in', /^CHE190/);
  await warning.waitFor();
  await office.choose('Reopen, or give more time in', /^CHE110/);
  await office.button('Reopen').click();
  await office.see('Unlocked 1 module.');
  expect(await warning.count()).toBe(0);
  expect(await world.admin.get(paths.records(label, 'amara'))).toMatchObject({
    CHE110: { submitted: false },
    CHE190: { submitted: true },
    GEO230: { submitted: true },
  });
  await office.goTo('Overview');
  await office.see('The modules that have finished are published.');

  await office.goTo('Set up');
  await importFile(office, 'Modules', `Module code,Opens,Closes\nGEO150,${day(-9)},${day(-3)}`);
  await setDates(office, -10, -3);
  await publish(office, /5 lecturers.* 3 heads.* will get reports/);
  await office.goTo('Set up');
  await office.choose('Survey', 'Mid-term feedback');
  await office.panel('Mid-term feedback').waitFor();
  await setDates(office, -10, -3);
  await publish(office, '5 lecturers will get reports');

  await ruth.page.reload();
  await ruth.choose('Report', /^AY/);
  expect(await codesIn(ruth, 'CHE110')).toEqual(['CHE110', 'CHE190']);
  await ruth.choose('Report', /^Mid-term feedback/);
  await ruth.page.locator('.report').getByText('Mid-term feedback').first().waitFor();
  const head = await world.staff('/results', 'head.history@college.example');
  expect(await codesIn(head, 'HIS230')).toEqual(['GEO230', 'HIS101', 'HIS230']);
  expect(await head.page.getByRole('combobox', { name: 'Report', exact: true }).count()).toBe(0);

  // A later period starts from these questions and forms, or from any other survey's.
  await page.goto(new URL(`/office/setup?period=${EMPTY}`, page.url()).href);
  await office.see('had other questions.');
  await page.getByRole('button', { name: /^Use the questions of AY/ }).click();
  await office.choose('Use the questions of', /^Mid-term feedback/);
  await office.see('I can follow the classes.');
  await page.getByRole('combobox', { name: 'Use the questions of' }).click();
  await page.getByRole('option').first().click();
  await office.see('The same forms as before for 3 modules.');
  await importIn(office.panel('Questions'), 'questions').apply();
  await office.see('3 modules: 3 with forms.');
  expect(await world.admin.get(`${paths.questionnaire(EMPTY)}/Question`)).toEqual(
    await world.admin.get(`${paths.questionnaire(label)}/Question`),
  );
}, 240_000);
