/**
 * The subtraction test for the means of departments, faculties and the college. A person may be
 * lecturer, head and dean at once, and the departments change between two publications of a period.
 * No combination of all the means that one reader gets may rest on only one or two other modules.
 */
import fc from 'fast-check';
import { publish } from '../../src/office/core/release/publication/publish';
import { emailOf, keyOf, question } from '../support/endedPeriod';
import { rank } from './algebra';
import { contextOn, inMemory, publishedTo, surveyOf } from './handedOut';

const LABELS = ['AY2025/Semester1', 'AY2026/Semester1'];
const READERS = ['a', 'b', 'h'];
const QUESTIONS = [question('A', 'aims'), question('B', 'clear', { about: 'lecturer' })];
const FORMS = ['aboutModule', 'aboutLecturer'];

/** `lecturers` has a letter for each of its groups. `also` is the department of a second code. */
const moduleOf = (lecturers, department, more = {}) => ({ lecturers, department, ...more });
const many = (letters, department, more?) => [...letters].map((l) => moduleOf(l, department, more));

const cohortsOf = ({ modules }) =>
  modules.flatMap(({ lecturers }, place) =>
    [...lecturers].map((by) => ({ code: `M${place}`, by })),
  );

function teachingOf({ modules, heads = {}, dean }, label) {
  const data = {};
  for (const [place, { department, also, faculty }] of modules.entries()) {
    const listed = (name) => ({ department: name, headEmail: emailOf(heads[name] ?? 'nobody') });
    data[`Teaching/${label}/M${place}`] = listed(department);
    data[`Offering/${label}/M${place}`] = faculty ? { faculty, deanEmail: emailOf(dean) } : null;
    if (!also) continue;
    data[`Teaching/${label}/X${place}`] = listed(also);
    data[`Offering/${label}/X${place}/sameAs`] = `M${place}`;
  }
  return data;
}

/** Each group has two students. All answer 1, but for the changed group, which answers 5. */
function recordsOf(college, label, changed) {
  const data = {};
  for (const { code, by } of cohortsOf(college)) {
    const rating = changed?.code === code && changed.by === by ? 5 : 1;
    for (const student of [1, 2].map((n) => `${code}${by}${n}`.toLowerCase())) {
      data[`Survey/${label}/${student}/${code}`] = {
        ...{ modulecode: code, submitted: true, aims: rating },
        taughtBy: { [keyOf(by)]: by },
        aboutLecturer: { [keyOf(by)]: { clear: rating } },
      };
    }
  }
  return data;
}

/** The first period is published as the college is at first and `then`, and the second as it is then. */
async function play(first, then, changed?) {
  const database = inMemory({});
  const handed = READERS.map(() => []);
  for (const [label, college] of [
    [LABELS[0], first],
    [LABELS[0], then],
    [LABELS[1], then],
  ]) {
    await database.update({ ...surveyOf(QUESTIONS, label), ...recordsOf(college, label, changed) });
    await database.update(teachingOf(college, label));
    const context = contextOn(database, 20, { label });
    await publish(context);
    for (const [at, name] of READERS.entries())
      handed[at].push(...(await publishedTo(context, name)));
  }
  return handed;
}

/** Every mean of one period that is over more than one module, in a report of then or of later. */
const meansIn = (releases, label, form) =>
  releases.flatMap((release) => [
    ...[release.college, release.means, ...release.departments.map(({ means }) => means)]
      .filter((means) => means && release.label === label)
      .flatMap((means) => means[form].flatMap(({ sections, overall }) => [...sections, overall])),
    ...[release, ...release.departments]
      .flatMap(({ totals }) => totals?.earlier ?? [])
      .flatMap((then) => (then.label === label && then[form]) || []),
  ]);

/** Gives the departments whose means each reader has as a lecturer, in each publication. */
async function expectSafe(first, then = first) {
  const before = await play(first, then);
  const cohorts = cohortsOf(first);
  for (const cohort of cohorts) cohort.after = await play(first, then, cohort);
  for (const [reader, name] of READERS.entries()) {
    for (const label of LABELS) {
      const led = before[reader]
        .filter((release) => release.label === label && release.kind !== 'lecturer')
        .flatMap(({ modules }) => modules.map(({ code }) => code));
      const others = cohorts.filter(({ code, by }) => by !== name && !led.includes(code));
      for (const form of FORMS) {
        const effects = others.map(({ code, after }) => ({
          code,
          effect: meansIn(after[reader], label, form).map(({ mean }) => BigInt(mean > 1)),
        }));
        const rankWithout = (...codes) =>
          rank(effects.filter(({ code }) => !codes.includes(code)).map(({ effect }) => effect));
        const whole = rankWithout();
        const pairs = others.flatMap((one, at) =>
          others.slice(at).map((two) => [one.code, two.code]),
        );
        const exposed = pairs.filter((pair) => rankWithout(...pair) < whole);
        expect({ name, label, form, exposed }).toEqual({ name, label, form, exposed: [] });
      }
    }
  }
  return before.map((releases) =>
    releases
      .filter(({ kind }) => kind === 'lecturer')
      .map(({ departments }) =>
        departments.flatMap((d) => (d.means.aboutModule.length ? d.name : [])).join(''),
      ),
  );
}

const inFaculty = { faculty: 'Arts' };

test.each([
  [
    'it has three colleagues, as has the rest',
    { modules: [...many('acde', 'D'), ...many('fgi', 'E')] },
    'D',
  ],
  ['it has two colleagues', { modules: [...many('acd', 'D'), ...many('fgi', 'E')] }, ''],
  ['the rest of the college has two', { modules: [...many('acde', 'D'), ...many('fg', 'E')] }, ''],
  ['it is the whole college', { modules: many('acde', 'D') }, 'D'],
  [
    'two departments leave one module',
    { modules: [...many('acde', 'D'), ...many('afgi', 'E'), ...many('j', 'F')] },
    'D',
  ],
  [
    'one class is in both of the only two',
    { modules: [...many('acde', 'D'), ...many('afgi', 'E'), moduleOf('j', 'D', { also: 'E' })] },
    'D',
  ],
  [
    'the rest is a module shared with a colleague',
    { modules: [...many('acde', 'D'), moduleOf('af', 'E')] },
    '',
  ],
  [
    'the lecturer heads most of the rest',
    { modules: [...many('acde', 'D'), ...many('fg', 'E'), ...many('i', 'F')], heads: { E: 'a' } },
    '',
  ],
  [
    'the lecturer is dean of most of the rest',
    {
      modules: [...many('acde', 'D'), ...many('fg', 'E', inFaculty), ...many('i', 'E')],
      dean: 'a',
    },
    '',
  ],
  [
    'the lecturer heads it',
    { modules: [...many('ac', 'D'), ...many('fgi', 'E')], heads: { D: 'a' } },
    'D',
  ],
])("a lecturer's department gives nobody away when %s", async (_, college, shown) => {
  const [ofA] = await expectSafe(college);
  expect(ofA).toEqual([shown, shown, shown]);
});

test('nor when a module moves to another department after it was published', async () => {
  const modules = [...many('acdej', 'D'), ...many('fgi', 'E')];
  const [ofA] = await expectSafe({ modules }, { modules: modules.with(4, moduleOf('j', 'E')) });
  expect(ofA).toEqual(['D', '', 'D']);
});

test('nor to a former head', async () => {
  const modules = [...many('acde', 'D'), ...many('fg', 'E'), ...many('i', 'F')];
  const [ofA] = await expectSafe({ modules, heads: { E: 'a' } }, { modules });
  expect(ofA).toEqual(['', '', 'D']);
});

test('nor in any college', async () => {
  const someone = fc.constantFrom('a', 'b', 'h', 'nobody');
  const module = fc.record({
    shared: fc.constantFrom('', '', '', '', '', 'a', 'b'),
    department: fc.constantFrom('D', 'D', 'E', 'E', 'F'),
    also: fc.constantFrom('', '', '', '', '', 'D', 'E'),
    faculty: fc.constantFrom('', '', 'Arts'),
  });
  const college = fc.record({
    others: fc.array(module, { minLength: 9, maxLength: 11 }),
    heads: fc.record({ E: someone, F: someone }),
    dean: someone,
    moved: fc.nat(8),
  });
  let seen = 0;
  async function holds({ others, moved, ...roles }) {
    const modules = [
      ...[moduleOf('a', 'D'), moduleOf('b', 'E')],
      ...others.map(({ shared, ...rest }, place) => ({
        ...rest,
        lecturers: 'cdefgijklmn'[place] + shared,
      })),
    ];
    // Into the department that no reader heads: nothing can keep a module from its new head.
    const changed = modules.with(moved, { ...modules[moved], department: 'D' });
    const shown = await expectSafe(
      { modules, ...roles },
      { modules: changed, ...roles, heads: {} },
    );
    seen += shown.flat().filter(Boolean).length;
  }
  await fc.assert(fc.asyncProperty(college, holds), { seed: 1, numRuns: 5, endOnFailure: true });
  expect(seen).toBeGreaterThan(3);
}, 120_000);

test.each([
  ['in place of their own', { M4: 'k', M3: 'a' }, ''],
  ['beside their own', { M3: 'a' }, 'E'],
])('nor to a lecturer who is given a module of another department %s', async (_, now, shown) => {
  const database = inMemory({});
  const context = contextOn(database, 20, { label: LABELS[0] });
  // The college's mean less those of D and E would be that of F's one module.
  const college = { modules: [...many('cdek', 'D'), ...many('afgi', 'E'), ...many('j', 'F')] };
  const records = recordsOf(college, LABELS[0], undefined);
  await database.update({ ...surveyOf([QUESTIONS[0]], LABELS[0]), ...records });
  await database.update(teachingOf(college, LABELS[0]));
  async function published() {
    await publish(context);
    const [{ departments }] = await publishedTo(context, 'a');
    return departments.flatMap((d) => (d.means.aboutModule.length ? d.name : [])).join('');
  }
  expect(await published()).toBe('E');
  for (const [path, { modulecode }] of Object.entries(records)) {
    const by = now[modulecode];
    if (by) await database.update({ [`${path}/taughtBy`]: { [keyOf(by)]: by } });
  }
  expect([await published(), await published()]).toEqual([shown, shown]);
});
