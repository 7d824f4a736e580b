import { readFileSync } from 'node:fs';
import { DEFAULT_SETTINGS } from '../../src/domain/settings';
import { DAY, localTime } from '../../src/domain/time';
import { OFFICER, startOffice } from './support/officePage';
import { importIn } from './support/setupPage';
import { THANKS } from './support/surveyPage';
import { label } from './support/world';

const daysFromNow = (days) =>
  localTime(Date.now() + days * DAY, DEFAULT_SETTINGS).format('YYYY-MM-DD');

/** Five of the six students in examples/enrolments.csv, with their rating of EX101's first statement. */
const RATINGS = {
  'ann.sample': 5,
  'bo.specimen': 4,
  'cy.placeholder': 4,
  'di.instance': 3,
  'ed.dummy': 2,
};
const COMMENT = 'Good notes. Ring me on +65 6555 0100.';

async function answer(world, name, rating) {
  const device = await world.device();
  const student = await device.signedIn(`${name}@college.example`);
  await student.currentStep.waitFor();
  while (!(await student.currentStep.innerText()).includes('EX101'))
    await student.button('Next').click();
  await student.rate(1, rating);
  if (rating === 5) await student.comment.fill(COMMENT);
  await student.submit();
  await student.sees(THANKS);
  await student.page.close();
}

test('an officer takes a new period from files to published results and an archive', async () => {
  const world = await startOffice();
  const emptied = ['Survey', 'Roster', 'surveyperiod'].map((tree) => [`${tree}/${label}`, null]);
  await world.admin.patch('', Object.fromEntries(emptied));
  const office = await world.staff();
  const { page } = office;

  await office.link('go through the checklist').click();
  for (const [panel, file] of [
    ['Questions', 'questions.csv'],
    ['Enrolments', 'enrolments.xlsx'],
    ['Teaching', 'teaching.csv'],
  ]) {
    const step = importIn(office.panel(panel), panel.toLowerCase());
    await step.drop(file, readFileSync(`examples/${file}`));
    await step.apply();
  }
  await page.getByLabel('First day').fill(daysFromNow(-10));
  await page.getByLabel('Last day').fill(daysFromNow(1));
  await office.button('Save the dates').click();
  await office.see('Saved.');

  await Promise.all(Object.entries(RATINGS).map(([name, rating]) => answer(world, name, rating)));
  await office.goTo('Overview');
  await office
    .panel('By module')
    .getByRole('row', { name: /EX101.*5 of 6/ })
    .waitFor();
  await office.link('invite and remind the students').click();
  expect((await office.download('Download addresses')).text).toMatch(
    /^\ufeffE-mail\r\nflo\.fictional@college\.example\r\n$/,
  );
  await office.goTo('Publish');
  await office.see('Not ready to publish');

  await office.goTo('Overview');
  await page.getByText('Move the closing date').click();
  await page.getByLabel('Last day').fill(daysFromNow(-3));
  await office.button('Save the dates').click();
  await office.button('Close the survey now').click();
  await office.link('screen the comments').click();
  await office.see('This may hold a phone number');
  await page.keyboard.press('r');
  await page.getByLabel('What readers will see').press('Control+Enter');
  await office.link('publish the results').click();
  await office.button('Publish the results').click();
  await office.see('The results are published.');

  const lecturer = await world.staff('/results', 'lecturer.one@college.example');
  await lecturer.see('Good notes. Ring me on [removed].');
  expect(await lecturer.page.getByRole('row', { name: /^1\. / }).innerText()).toContain('3.60');

  await office.goTo('Results');
  const before = (await office.download('Report')).text;
  await office.goTo('Overview');
  await office.link('close the period').click();
  await page.getByLabel('To confirm, type').fill(label);
  await office.button('Archive and erase').click();
  await office.see('the records are erased');

  await office.goTo('Results');
  expect((await office.download('Report')).text).toBe(before);
  await office.goTo('Overview');
  await office.see('It is archived');
  await office
    .panel('By module')
    .getByRole('row', { name: /EX101.*5 of 6/ })
    .waitFor();
  await lecturer.page.reload();
  await lecturer.see('Good notes.');

  // A login record belongs to no period, and says nothing of any answer.
  const { users, ...rest } = await world.admin.get('');
  expect(Object.keys(users)).toHaveLength(5);
  expect(JSON.stringify(rest)).not.toMatch(/ann.sample|bo.specimen|flo.fictional|6555 0100/);
  await office.goTo('Log');
  await office.see('Archived the period');
  expect(await page.getByRole('row', { name: OFFICER }).count()).toBe(8);
}, 240_000);
