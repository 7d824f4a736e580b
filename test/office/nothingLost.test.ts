import { readdirSync, statSync } from 'node:fs';
import fc from 'fast-check';
import { DEFAULT_SETTINGS } from '../../src/domain/settings';
import { connect } from '../../src/office/cli/database/connect';
import { chooseTarget } from '../../src/office/cli/database/target';
import { applyEnrolments } from '../../src/office/core/setup/enrolments/apply';
import { readEnrolments } from '../../src/office/core/setup/enrolments/file';
import { planEnrolments } from '../../src/office/core/setup/enrolments/plan';
import { NOW, PERIOD, record, useOffice } from './support';

const office = useOffice();
const SURVEY = `Survey/${PERIOD}`;

/** Each row is "user code" or "user code name". */
function csv(...rows) {
  const lines = rows
    .map((row) => row.split(' '))
    .map(([user, code, name = `About ${code}`]) => `${user}@college.example,${code},${name}`);
  return ['E-mail,Module code,Module name', ...lines].join('\n');
}
const importing = (rows, ...flags) => [
  'import',
  'enrolments',
  office.write('in.csv', csv(...rows)),
  ...flags,
];
const backups = () => readdirSync(office.path('')).filter((name) => name.startsWith('removed-'));

const SUBMITTED = { q1: 4, q17: 'Good', editedAt: { q1: 1 }, submitted: true, updateddate: 'x' };
const EVERYONE = ['a EX1', 'a 6.2', 'b.c EX1', 'd EX3'];

describe('with answers stored', () => {
  let before;
  beforeEach(async () => {
    await office.succeed(...importing(EVERYONE));
    await office.put(`${SURVEY}/b-c/EX1`, record('EX1', SUBMITTED));
    await office.put(`${SURVEY}/a/6~2E2/q2`, 3);
    before = await office.get('');
  });
  const prune = (...flags) => importing(['a EX1'], '--prune', ...flags);

  test('--prune saves what it removes, says so, and restore puts it all back', async () => {
    const { out } = await office.succeed(...prune());
    const [backup] = backups();
    expect(out).toContain(`Saved 2 records with answers to ${backup}`);
    expect(out).toContain(`module-survey restore ${backup}`);
    expect(statSync(office.path(backup)).mode & 0o077).toBe(0);
    expect(await office.get(SURVEY)).toEqual({ a: { EX1: record('EX1') } });

    expect((await office.succeed('restore', backup)).out).toContain('Restored 3 of 3 records');
    expect(await office.get('')).toEqual(before);
    expect((await office.succeed('restore', backup)).out).toContain('Restored 0 of 3 records');
  });

  test('restore fills the blank records of a later import', async () => {
    await office.succeed(...prune('--backup', 'saved.json'));
    await office.succeed(...importing(EVERYONE));
    await office.succeed('restore', 'saved.json');
    expect(await office.get('')).toEqual(before);
  });

  test('restore replaces no newer answer, and submits nothing for a student at work', async () => {
    await office.succeed(...prune('--backup', 'saved.json'));
    await office.put(`${SURVEY}/b-c/EX1`, record('EX1', { q1: 1, editedAt: { q1: 9 } }));
    await office.put(`${SURVEY}/a/6~2E2`, record('6.2', { submitted: true }));
    await office.succeed('restore', 'saved.json');
    expect(await office.get(`${SURVEY}/b-c/EX1`)).toEqual(
      record('EX1', { q1: 1, q17: 'Good', editedAt: { q1: 9 } }),
    );
    expect(await office.get(`${SURVEY}/a/6~2E2`)).toEqual(record('6.2', { submitted: true }));
  });

  test("restore does not give one student's answers to another address", async () => {
    await office.succeed(...prune('--backup', 'saved.json'));
    await office.succeed(...importing(['b-c EX1']));
    await office.succeed('restore', 'saved.json');
    expect(await office.get(`${SURVEY}/b,c@college,example`)).not.toBeNull();
    expect(await office.get(`${SURVEY}/b-c`)).toEqual({ EX1: record('EX1') });
  });

  test('restore refuses a file that is cut short, or that points outside the records', async () => {
    await office.succeed(...prune('--backup', 'saved.json'));
    const saved = office.read('saved.json');
    for (const text of [saved.slice(0, -10), saved.replace('"userKey":"a"', '"userKey":"../a"')]) {
      expect(await office.fail('restore', office.write('bad.json', text))).toContain(
        'not a whole backup',
      );
    }
  });

  test('nothing is removed when the backup cannot be written', async () => {
    expect(await office.fail(...prune('--backup', 'in.csv'))).toContain(
      'a file of that name exists',
    );
    expect(await office.get('')).toEqual(before);
  });

  test('no backup is made of records without answers', async () => {
    await office.succeed(...importing(EVERYONE.slice(0, 3), '--prune'));
    expect([backups(), await office.get(`${SURVEY}/d`)]).toEqual([[], null]);
  });

  test('on a terminal it asks first, unless --yes is given', async () => {
    const declined = await office.typing('n', ...prune());
    expect(declined).toMatchObject({
      code: 1,
      err: expect.stringContaining('removes 2 records with answers'),
    });
    expect([backups(), await office.get('')]).toEqual([[], before]);
    for (const [answer, ...flags] of [['y'], ['n', '--yes']]) {
      await office.put('', before);
      await office.typing(answer, ...prune(...flags));
      expect(await office.get(`${SURVEY}/b-c`)).toBeNull();
    }
  });

  test('--prune with a list of one class leaves the other modules alone', async () => {
    const list = office.write('class.csv', 'E-mail\nb.c@college.example');
    await office.succeed(
      'import',
      'enrolments',
      list,
      '--module',
      'EX1',
      '--name',
      'About EX1',
      '--prune',
    );
    delete before.Survey.AY2026.Semester1.a.EX1;
    expect(await office.get('')).toEqual(before);
  });

  test.each([
    ['e ex1', [], 'the module code "ex1" is stored as "EX1"'],
    ['e EX01', [], 'the module code "EX01" is stored as "EX1"'],
    ['b.c ex1', ['--prune'], 'the module code "ex1" is stored as "EX1"'],
    ['e EX1 Repeat', [], 'EX1 is named "Repeat", but is stored as "About EX1"'],
  ])('a later file with "%s" %j is refused', async (row, flags, message) => {
    expect(await office.fail(...importing([row], ...flags))).toContain(`Row 2: ${message}`);
    expect(await office.get('')).toEqual(before);
  });

  test('--prune can respell a code that nobody has answered', async () => {
    await office.succeed(...importing([...EVERYONE.slice(0, 3), 'd ex3'], '--prune'));
    expect(await office.get(`${SURVEY}/d`)).toEqual({ ex3: record('ex3') });
  });

  test("a file with most of a module's students renames it for all of them", async () => {
    await office.succeed(...importing(['d EX1']));
    await office.succeed(...importing(['a EX1 New', 'd EX1 New']));
    expect(await office.get(`${SURVEY}/b-c/EX1`)).toEqual(
      record('EX1', { ...SUBMITTED, modulename: 'New' }),
    );
  });
});

test('a record that another program stored under another key is not made twice', async () => {
  await office.put(`${SURVEY}/a`, [record('EX1', { q1: 2 })]);
  await office.succeed(...importing(['a EX1', 'a EX2'], '--prune'));
  expect(await office.get(`${SURVEY}/a`)).toEqual({
    0: record('EX1', { q1: 2 }),
    EX2: record('EX2'),
  });
});

describe('a stale plan', () => {
  async function planned(rows, prune = false) {
    const { database } = await connect(chooseTarget(DEFAULT_SETTINGS, office.env()));
    const quiet = () => undefined;
    const context = {
      database,
      settings: DEFAULT_SETTINGS,
      label: PERIOD,
      now: NOW,
      onProgress: quiet,
      onWarning: quiet,
    };
    const file = { name: 'in.csv', bytes: Buffer.from(csv(...rows)) };
    const plan = await planEnrolments(
      context,
      file.name,
      await readEnrolments(file, DEFAULT_SETTINGS),
      { prune },
    );
    return (save = async () => undefined) => applyEnrolments(context, plan, save);
  }

  test.each([1, 120])(
    'replaces nothing answered since an import of %i students',
    async (stored) => {
      const size = 120;
      const rows = Array.from({ length: size }, (_, index) => `s${index} EX1`);
      const [first, second] = [
        await planned(rows.slice(0, stored)),
        await planned([...rows, 's0 EX2']),
      ];
      await first();
      await office.put(`${SURVEY}/s0/EX1`, record('EX1', SUBMITTED));
      await second();
      expect(await office.get(`${SURVEY}/s0`)).toEqual({
        EX1: record('EX1', SUBMITTED),
        EX2: record('EX2'),
      });
      expect(Object.keys(await office.get(SURVEY))).toHaveLength(size);
    },
  );

  test('does not remove an answer that its backup lacks', async () => {
    await office.succeed(...importing(['a EX1', 'b EX1']));
    const apply = await planned(['a EX1'], true);
    await office.put(`${SURVEY}/b/EX1/q1`, 5);
    expect(await apply()).toEqual([{ userKey: 'b', key: 'EX1' }]);
    expect(await office.get(`${SURVEY}/b/EX1/q1`)).toBe(5);
    expect(await office.get(`Roster/${PERIOD}/b`)).not.toBeNull();
  });

  test('loses no answer in any order of two imports and a student', async () => {
    const files = [['a EX1', 'a EX2'], ['a EX1 New', 'a EX3'], ['b EX1']];
    const imports = fc.tuple(fc.constantFrom(...files), fc.boolean());
    const steps = fc.array(fc.constantFrom('plan 0', 'plan 1', 'apply 0', 'apply 1', 'answer 0'), {
      minLength: 10,
      maxLength: 16,
    });
    let checked = 0;
    const losesNothing = async (both, order) => {
      await office.put('', null);
      const applies = [];
      const saved = [];
      const given = [];
      for (const [step, index] of order.map((text) => text.split(' '))) {
        if (step === 'plan') applies[index] = await planned(...both[index]).catch(refusedClash);
        if (step === 'apply') await applies[index]?.(async ({ students }) => saved.push(students));
        if (step === 'answer' && (await office.get(`${SURVEY}/a/EX1`))) {
          given.push(`answer ${given.length}.`);
          await office.put(`${SURVEY}/a/EX1/q${given.length}`, given.at(-1));
        }
      }
      const kept = JSON.stringify([await office.get(SURVEY), saved]);
      expect(given.filter((answer) => !kept.includes(answer))).toEqual([]);
      checked += given.length;
    };
    const refusedClash = ({ message }) => void expect(message).toContain('is stored as');
    await fc.assert(fc.asyncProperty(fc.tuple(imports, imports), steps, losesNothing), {
      numRuns: 60,
    });
    expect(checked).toBeGreaterThan(0);
  });
});
