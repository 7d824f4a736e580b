/** What the staff's pages are given while only some modules have finished. */
import { publish } from '../../src/office/core/release/publication/publish';
import { readExtent } from '../../src/office/core/release/publication/status';
import { showComment } from '../../src/office/web/worker/tasks/comments';
import { makeFile, openResults } from '../../src/office/web/worker/tasks/results';
import { readChecklist } from '../../src/office/web/worker/tasks/setup';
import { toStored } from '../../src/office/core/setup/questions/storage';
import { question } from '../support/endedPeriod';
import { contextOn, inMemory, moduleOf, surveyOf } from './handedOut';
import { PERIOD } from './support';

const QUESTIONS = [question('A', 'aims'), question('C', 'note', { type: 'text' })];
const [FINAL, PROVISIONAL] = [{ provisional: false }, { provisional: true }];
const COMMENTS = { kind: 'comments', choice: {} } as const;

/** On the 10th, B is open, and the survey's own closing day has passed. */
const withOpenModule = (more = {}) =>
  contextOn(
    inMemory({
      ...surveyOf(QUESTIONS),
      ...moduleOf('B', 'bo', { closes: 17, answers: { aims: 4, note: 'On B' } }),
      ...more,
    }),
    10,
  );

test("an open module's answers are given only when they are asked for as provisional", async () => {
  const context = withOpenModule(moduleOf('A', 'ann', { answers: { aims: 2, note: 'On A' } }));
  const fileOf = async (view) => (await makeFile(context, view, COMMENTS)).content.text();
  const place = { search: '', index: 0 };
  expect((await fileOf(FINAL)).match(/On ./g)).toEqual(['On A', 'On A']);
  expect(await fileOf(PROVISIONAL)).toContain('On B');
  expect(await showComment(context, { ...place, search: 'On B' }, true)).toMatchObject({
    found: 0,
  });
  expect(
    (await showComment(context, { ...place, search: 'On B', ...PROVISIONAL })).found,
  ).toBeGreaterThan(0);
});

test('a published module that is given a later day is not said to be unpublished', async () => {
  const context = withOpenModule(moduleOf('A', 'ann', { closes: 3 }));
  await publish(context);
  await context.database.update(moduleOf('A', 'ann', { closes: 20 }));
  expect(await readExtent(context)).toMatchObject({ waiting: ['B'], ready: [] });
});

test('no answers are given as finished when a closing day has passed that no module has', async () => {
  const context = withOpenModule();
  await expect(openResults(context, FINAL)).rejects.toThrow('has finished yet');
  await expect(makeFile(context, FINAL, COMMENTS)).rejects.toThrow('has finished yet');
  expect((await openResults(context, PROVISIONAL)).audiences.at(-1).label).toMatch(/^Module: B/);
});

test.each([
  [{}, null],
  [{ options: ['Poor', 'Good'] }, PERIOD],
  [{ forms: ['lab'] }, PERIOD],
])('after a period whose question had %j, Set up warns of %s', async (more, differsFrom) => {
  const [shared, own] = [{}, more].map((each) => [question('A', 'aims', { key: 'k0', ...each })]);
  const { Question } = toStored({ questions: shared, sections: [] });
  const database = inMemory({ ...surveyOf(own), Question });
  expect(await readChecklist(contextOn(database, 10, { label: 'AY2026/Semester2' }))).toMatchObject(
    {
      sources: [{ id: PERIOD }],
      differsFrom,
    },
  );
});
