/**
 * Lecturers read every summary. A summary is words and not sums, so this finds by experiment which
 * students' ratings it depends on, takes it for the exact sum of those, and asks what that would give.
 */
import fc from 'fast-check';
import { lecturerField } from '../../src/domain/lecturer';
import { DEFAULT_SETTINGS } from '../../src/domain/settings';
import { summariesOf } from '../../src/office/core/release/summaries/summarise';
import { lecturersIn } from '../../src/office/core/results/audience';
import { isolated, rank } from './algebra';
import { submitted, tallied } from './tallying';

const THRESHOLD = 5;
const rating = (fieldname, more = {}) => ({
  ...{ fieldname, description: fieldname, section: 'A', type: 'rating' },
  ...more,
});
const QUESTIONS = [
  ...['aims', 'pace', 'notes'].map((name) => rating(name)),
  rating('clear', { about: 'lecturer' }),
  rating('remark', { type: 'text' }),
];
const PLAIN = { aims: 3, pace: 3, notes: 3 };
const settings = { ...DEFAULT_SETTINGS, summaries: true };

/** A group is some students of one module, with the same lecturers and the same answers. */
async function resultsOf(groups, questions = QUESTIONS) {
  const students = groups.flatMap(({ module = 'M1', lecturers = [], size, answers = PLAIN }) => {
    const { clear = 3, ...rest } = answers;
    const about = Object.fromEntries(lecturers.map((key) => [lecturerField(key, 'clear'), clear]));
    const taughtBy = Object.fromEntries(lecturers.map((key) => [key, key]));
    return Array(size).fill([submitted(module, { ...rest, ...about }, { taughtBy })]);
  });
  return (await tallied(questions, students, {}, { settings })).results;
}

const summaries = async (groups) => summariesOf(await resultsOf(groups));
const named = ({ best, worst }) => [best, worst].map((list) => list.map((s) => s.description));
const withAnswers = (groups, isChanged, answers) =>
  groups.map((group) => (isChanged(group) ? { ...group, answers } : group));

const anyGroups = fc.array(
  fc.record({
    lecturers: fc.constantFrom(...'a b c d e ab cd'.split(' ').map((keys) => [...keys]), []),
    size: fc.constantFrom(2, 4, 5, 6, 6, 7, 9),
  }),
  { minLength: 1, maxLength: 6, size: 'max' },
);
const ownGroups = (...sizes) => sizes.map((size, n) => ({ lecturers: ['abcde'[n]], size }));

test("a summary and a lecturer's own figures give no colleague's group, nor too few students", async () => {
  const seen = { silent: 0, besideOwn: 0 };
  async function holds(groups) {
    const liked = withAnswers(groups, () => true, { ...PLAIN, aims: 5 });
    const isNamed = (await summaries(liked)).some(({ best }) => best.length > 0);
    const before = lecturersIn(await resultsOf(groups));
    const after = await Promise.all(
      groups.map(async (group) =>
        lecturersIn(
          await resultsOf(withAnswers(groups, (g) => g === group, { ...PLAIN, aims: 5 })),
        ),
      ),
    );
    for (const [place, { id }] of before.entries()) {
      const isHeld = (n) => after[n][place].modules[0].findings.statements[0].counts[4] > 0;
      const unknowns = groups.map((group, n) => ({
        ...group,
        effect: [isHeld(n), isNamed].map(BigInt),
      }));
      expect(isolated(unknowns, THRESHOLD)).toBeUndefined();
      if (!unknowns.some(({ effect }) => effect[0])) continue;
      if (!isNamed) seen.silent++;
      if (rank(unknowns.map(({ effect }) => effect)) < 2) continue;
      seen.besideOwn++;
      // The rest of the module must be more than any two colleagues' students.
      const rest = unknowns.filter(({ lecturers }) => !lecturers.includes(id));
      for (const first of 'abcde') {
        for (const second of 'abcde') {
          const isTheirs = ({ lecturers }) => [first, second].some((k) => lecturers.includes(k));
          const teachesAll = (key) => groups.every(({ lecturers }) => lecturers.includes(key));
          if (![first, second].some(teachesAll)) expect(rest.every(isTheirs)).toBe(false);
        }
      }
    }
  }
  const examples = [[ownGroups(20, 20)], [ownGroups(20, 3)], [ownGroups(6, 6, 6, 6)]];
  await fc.assert(fc.asyncProperty(anyGroups, holds), { seed: 1, numRuns: 120, examples });
  expect(Math.min(seen.silent, seen.besideOwn)).toBeGreaterThan(3);
});

test("all summaries together are the same at any level, so they take no college's mean apart", async () => {
  const low = fc.integer({ min: 1, max: 3 });
  const group = fc.record({
    module: fc.constantFrom('M1', 'M2', 'M3'),
    size: fc.integer({ min: 1, max: 6 }),
    answers: fc.record({ aims: low, pace: fc.constantFrom(0, 1, 2), notes: low }),
  });
  let statements = 0;
  const raise = fc.integer({ min: 0, max: 2 });
  async function holds(given, raises) {
    const groups = given.map((each) => ({ ...each, lecturers: [each.module] }));
    const raised = groups.map(({ answers, ...rest }) => {
      const entries = Object.entries(answers).map(([field, n]) => [
        field,
        n && n + raises[rest.module],
      ]);
      return { ...rest, answers: { ...Object.fromEntries(entries), clear: 5, remark: 'Words' } };
    });
    const before = await summaries(groups);
    expect(await summaries(raised)).toEqual(before);
    statements += before.flatMap(named).flat().length;
  }
  const groups = fc.array(group, { minLength: 4, maxLength: 9 });
  await fc.assert(fc.asyncProperty(groups, fc.record({ M1: raise, M2: raise, M3: raise }), holds), {
    seed: 1,
    numRuns: 40,
  });
  expect(statements).toBeGreaterThan(20);
});

test('ratings of a statement that too few rated change nothing', async () => {
  const withPace = (pace) => [
    { size: 4, answers: { aims: 4, notes: 2, pace } },
    { size: 4, answers: { aims: 4, notes: 2 } },
  ];
  expect(await summaries(withPace(1))).toEqual(await summaries(withPace(5)));
  expect((await summaries(withPace(1))).map(named)).toEqual([[['aims'], ['notes']]]);
});

test('nothing is named from fewer students than the threshold, though enough rated each statement', async () => {
  const groups = [
    { size: 4, answers: { aims: 5, notes: 1 } },
    { size: 3, answers: { aims: 3 } },
    { size: 3, answers: { notes: 3 } },
  ];
  expect((await summaries(groups)).map(named)).toEqual([[[], []]]);
});

test('a class that disagrees has nothing named, and a reversed statement is turned round', async () => {
  const divided = [
    { size: 4, answers: { ...PLAIN, aims: 5 } },
    { size: 3, answers: { ...PLAIN, aims: 1 } },
  ];
  expect((await summaries(divided)).map(named)).toEqual([[[], []]]);
  const questions = [rating('aims'), rating('dull', { reversed: true })];
  const [{ best, worst }] = summariesOf(
    await resultsOf([{ size: 6, answers: { aims: 4, dull: 4 } }], questions),
  );
  expect([best, worst]).toMatchObject([
    [{ description: 'aims', isNegative: false }],
    [{ description: 'dull', isNegative: true }],
  ]);
});
