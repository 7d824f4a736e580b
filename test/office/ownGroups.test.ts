/** A lecturer's figures for each of their groups. */
import fc from 'fast-check';
import { lecturerField } from '../../src/domain/lecturer';
import { ANSWERS_CHANGED } from '../../src/office/core/release/answers';
import { closePeriod } from '../../src/office/core/release/archive/close';
import { publish } from '../../src/office/core/release/publication/publish';
import { releaseMaker } from '../../src/office/core/report/prepare';
import { everyAudience } from '../../src/office/core/results/audience';
import { emailOf, keyOf, question } from '../support/endedPeriod';
import { isolated } from './algebra';
import { contextOn, inMemory, publishedTo, surveyOf } from './handedOut';
import { PERIOD } from './support';
import { submitted, tallied } from './tallying';

const QUESTIONS = [question('A', 'aims'), question('B', 'clear', { about: 'lecturer' })];

/** `teaching` has each lecturer's groups. A cohort is students who are in the same groups. */
function collegeOf(teaching, cohorts, ratingOf = (cohort) => cohort.rating) {
  const lecturers = Object.entries(teaching).map(([name, groups]) => ({
    key: keyOf(name),
    groups,
  }));
  const students = cohorts.flatMap((cohort) =>
    Array.from({ length: cohort.size }, (_, n) => {
      const keys = lecturers
        .filter(({ groups }) => !groups.length || groups.some((g) => cohort.groups.includes(g)))
        .map(({ key }) => key);
      const answers = Object.fromEntries([
        ['aims', n < (cohort.skipping ?? 0) ? 0 : ratingOf(cohort, 'aims', n)],
        ...keys.map((key) => [lecturerField(key, 'clear'), ratingOf(cohort, key, n)]),
      ]);
      const taughtBy = Object.fromEntries(keys.map((key) => [key, 'Dr']));
      return [submitted('M1', answers, { taughtBy, studentGroups: cohort.groups })];
    }),
  );
  return tallied(QUESTIONS, students, { M1: { lecturers } });
}

const cohort = (group, size, rating) => ({ groups: [group], size, rating });
const pageOf = async (name, teaching, ...cohorts) =>
  (await collegeOf(teaching, cohorts)).text({ lecturer: emailOf(name) });

test("a lecturer gets each of their groups, and no colleague's", async () => {
  const teaching = { ann: ['T1', 'T2'], bo: ['T3'], cy: [] };
  const cohorts = [cohort('T1', 5, 5), cohort('T2', 6, 3), cohort('T3', 7, 1)];
  const text = await pageOf('ann', teaching, ...cohorts);
  expect(text).toMatch(/Dr in M1, by group.* T1 5.00 \S+ 5 T2 3.00 \S+ 6 M1, by group.* T1 5.00/);
  expect(text).not.toContain('T3');
  expect(await pageOf('bo', teaching, ...cohorts)).not.toContain('by group');
  expect(await pageOf('cy', teaching, ...cohorts)).not.toContain('by group');
});

test('a group is withheld if it is small, or if a small one would follow, and the page says which', async () => {
  const cohorts = [cohort('T1', 7, 5), cohort('T2', 6, 3), cohort('T3', 2, 1)];
  expect(await pageOf('ann', { ann: [] }, ...cohorts)).toMatch(
    /T1 5.00 \S+ 7 T2 Withheld: it would reveal a group with fewer than 5 responses T3 Withheld: fewer/,
  );
});

test('no sum or difference of all that is handed out gives too few answers', async () => {
  const some = (minLength) => fc.subarray(['T1', 'T2', 'T3', 'T4'], { minLength, maxLength: 2 });
  const teachings = fc.oneof(fc.constant({ a: [] }), fc.record({ a: some(2), b: some(0) }));
  const sized = fc.record({
    groups: some(1),
    size: fc.constantFrom(2, 5, 6, 7, 8),
    skipping: fc.constantFrom(0, 0, 0, 1),
  });
  const cohortLists = fc.uniqueArray(sized, {
    minLength: 3,
    maxLength: 4,
    selector: (c) => `${c.groups}`,
  });
  let shown = 0;
  /** All rate 1, but for the last student of one cohort, who gives one subject a 5. */
  async function fives(teaching, cohorts, changed, subject) {
    const ratingOf = (each, about, n) =>
      each === changed && about === subject && n === each.size - 1 ? 5 : 1;
    const { results } = await collegeOf(teaching, cohorts, ratingOf);
    const modules = everyAudience(results).flatMap((a) => releaseMaker(results, [])(a).modules);
    const lecturers = modules.flatMap((module) => module.lecturers);
    const ofGroups = lecturers.flatMap(({ byGroup = [] }) =>
      byGroup.flatMap((g) => [g.own, g.module]),
    );
    shown += ofGroups.filter(({ responses }) => responses > 0).length;
    return [
      ...modules.map(({ feedback }) => feedback),
      ...lecturers.flatMap(({ own, groups }) => [own, groups ?? []].flat()),
      ...ofGroups,
    ].map(({ statements }) => BigInt(statements[0].counts[4]));
  }
  async function holds(teaching, cohorts) {
    const unknowns = [];
    for (const each of cohorts) {
      for (const subject of ['aims', keyOf('a'), keyOf('b')]) {
        const size = each.size - (subject === 'aims' ? each.skipping : 0);
        unknowns.push({ size, effect: await fives(teaching, cohorts, each, subject) });
      }
    }
    expect(
      isolated(
        unknowns.filter(({ effect }) => effect.some(Boolean)),
        5,
      ),
    ).toBeUndefined();
  }
  await fc.assert(fc.asyncProperty(teachings, cohortLists, holds), { seed: 1, numRuns: 40 });
  expect(shown).toBeGreaterThan(100);
});

describe('once published', () => {
  const groupOf = (n) => `Survey/${PERIOD}/s${n}/M1/studentGroups`;
  function start() {
    const data = surveyOf([question('A', 'aims')]);
    for (const [n, aims] of [5, 5, 4, 2, 2].entries()) {
      data[`Survey/${PERIOD}/s${n}/M1`] = {
        ...{ modulecode: 'M1', submitted: true, aims, taughtBy: { [keyOf('ann')]: 'Ann' } },
        studentGroups: [n < 3 ? 'T1' : 'T2'],
      };
    }
    return contextOn(inMemory(data), 20);
  }
  const meansOf = async (context) =>
    (await publishedTo(context, 'ann'))[0].modules[0].lecturers[0].byGroup.map(
      ({ name, module }) => `${name} ${module.means[0].overall.mean}`,
    );

  test('they come from the archive as they did from the records', async () => {
    const context = start();
    await publish(context);
    await closePeriod(context, PERIOD);
    await publish(context);
    expect(await meansOf(context)).toEqual(['T1 4.67', 'T2 2']);
  });

  test('moving a student to another group is a change of figures', async () => {
    const context = start();
    await publish(context);
    await context.database.update({ [groupOf(2)]: ['T2'] });
    await expect(publish(context)).rejects.toThrow(ANSWERS_CHANGED);
  });
});
