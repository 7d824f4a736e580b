import { readFileSync } from 'node:fs';
import { startOffice } from './support/officePage';
import { csv, importIn } from './support/setupPage';

test('an officer imports the results of a year that the college never set up', async () => {
  const world = await startOffice();
  const office = await world.staff('/office/setup');
  const results = importIn(office.panel('Results from another system'), 'results');
  await office.page.getByText('Results of earlier years').click();
  expect(await office.panel('Results from another system').count()).toBe(0);
  await office.choose('The period to import results into', 'AY2020/2021, Semester 2');

  await office.panel('Results from another system').waitFor();
  const questions = importIn(office.panel('Questions'), 'questions');
  await questions.drop('questions.csv', readFileSync('examples/questions.csv'));
  await questions.apply();
  await results.drop('old.csv', csv('Module code,q1', 'EX101,4', 'EX101,7'));
  expect(await results.rows()).toEqual([['3', expect.stringContaining('q1 is "7"')]]);
  await results.drop('old.csv', readFileSync('examples/results.csv'));
  await results.see('13 responses: results for 2 of 3 modules');
  await results.apply();
  await office.see('its set-up cannot change');

  await results.drop('other.csv', csv('Module code,q1', ...Array(5).fill('EX101,4')));
  await results.see('has other imported results already');
  await results.tick('Replace the imported results');
  await results.see('This replaces figures');
  await results.button('Cancel').click();

  await office.goTo('Overview');
  await office.see('imported from a file');
  await office.goTo('Results');
  await office.see('Introduction to Examples');
});
