/** A reader learns only what is theirs, from one report or from several. */
import { readPublished } from '../../src/office/core/release/publication/reading';
import { emailOf, endedPeriod, keyOf } from '../support/endedPeriod';
import { useEndedPeriod } from './ending';
import { PERIOD, record } from './support';

const office = useEndedPeriod();
const EARLIER = 'AY2025/Semester2';
const inEarlier = (...argv) => office.succeed(...argv, '--period', EARLIER);

const textOf = (page) => page.replace(/<style>.*?<\/head>|<[^>]*>/gs, ' ').replace(/\s+/g, ' ');

async function report(...flags) {
  await office.succeed('report', '--out', 'out.html', ...flags);
  return textOf(office.read('out.html'));
}

async function published(name) {
  const [{ reports }] = await readPublished(office.as(emailOf(name)), emailOf(name));
  return textOf(reports.map(({ html }) => html).join());
}

/** Replaces a period's records. Each class is a size, a module, its lecturer and its answers. */
function store(label, ...classes) {
  const records = classes.flatMap(([size, code, name, answers]) =>
    Array(size).fill({
      [code]: record(code, { submitted: true, taughtBy: { [keyOf(name)]: name }, ...answers }),
    }),
  );
  return office.put(`Survey/${label}`, Object.fromEntries(records.map((r, n) => [`pupil${n}`, r])));
}

describe('a comparison', () => {
  beforeEach(async () => {
    await office.patch(endedPeriod(EARLIER, { start: '01/04/2026', closed: '10/04/2026' }));
    await store(EARLIER, [6, 'M1', 'bo', { useful: 5 }], [6, 'M1', 'cy', { useful: 1 }]);
    await store(PERIOD, [7, 'M1', 'bo', { useful: 4 }]);
  });
  const trend = (text) => /M1 over time.*?Is useful (\S+) \(\S+, n (\d+)\)/.exec(text)?.slice(1);

  test('gives a lecturer who now has the whole module their group of then, and says so', async () => {
    await inEarlier('publish');
    await office.succeed('publish');
    expect(trend(await published('bo'))).toEqual(['5.00', '6']);
    expect(await published('bo')).toMatch(/Semester 2 \(your groups\).*Semester 1 \(all groups\)/);
    expect(trend(await published('ann'))).toEqual(['3.00', '12']);
    expect(trend(await report('--module', 'M1'))).toBeUndefined();
  });

  test('does not call a statement withheld that all chose "Not applicable" for', async () => {
    await store(EARLIER, [6, 'M1', 'bo', { useful: -1, dull: 2 }]);
    expect(await report()).toMatch(/M1 over time.*?Is useful All chose “Not applicable” 4\.00/);
  });

  test("gives a successor nothing of their predecessor's, as lecturer or as head", async () => {
    await inEarlier('publish');
    await store(PERIOD, [7, 'M1', 'di', { useful: 4 }]);
    await office.put(`Teaching/${PERIOD}/M1/headEmail`, emailOf('hal'));
    await office.succeed('publish');
    for (const text of [
      await published('di'),
      await published('hal'),
      await report('--module', 'M1'),
    ]) {
      expect(text).not.toContain('over time');
    }
  });

  test("is in a module's report if its lecturers had the whole module then", async () => {
    await store(EARLIER, [6, 'M1', 'bo', { useful: 5 }]);
    await inEarlier('publish');
    expect(trend(await report('--module', 'M1'))).toEqual(['5.00', '6']);
  });

  test.each([
    ['erased', () => office.succeed('erase', emailOf('pupil11'))],
    ['reopened', () => office.put(`Survey/${EARLIER}/pupil11/M1/submitted`, false)],
  ])('has the figures of the first files, although a student was %s since', async (_, act) => {
    await inEarlier('report', '--all', '--out', 'first');
    await act();
    expect((await inEarlier('report', '--all', '--out', 'second')).err).toContain('differ from');
    await office.succeed('publish');
    expect(trend(await published('ann'))).toEqual(['3.00', '12']);

    expect(await office.fail('publish', '--period', EARLIER)).toContain('--allow-changed-figures');
    await inEarlier('publish', '--allow-changed-figures');
    await office.succeed('publish');
    expect(trend(await published('ann'))).toEqual(['3.18', '11']);
  });

  test('has nothing of a module that only later files, with other figures, gave its reader', async () => {
    await store(EARLIER, [6, 'M1', 'bo', { useful: 5 }], [5, 'M1', 'cy', { useful: 1 }]);
    await inEarlier('report', '--lecturer', emailOf('bo'), '--out', 'bo.html');
    // The colleague's group is now too small, so these files have the whole module for the first.
    await office.succeed('erase', emailOf('pupil10'));
    await inEarlier('report', '--all', '--out', 'second');
    await office.succeed('publish');
    expect(trend(await published('bo'))).toEqual(['5.00', '6']);
    expect(trend(await published('ann'))).toEqual(['3.40', '10']);
  });

  test('is left out where nothing was handed out, and is only for those who were', async () => {
    expect((await office.succeed('publish')).err).toContain(`${EARLIER} is not compared`);
    expect((await published('bo')) + (await published('ann'))).not.toContain('over time');

    await inEarlier('report', '--lecturer', emailOf('bo'), '--out', 'bo.html');
    await office.succeed('publish');
    expect(trend(await published('bo'))).toEqual(['5.00', '6']);
    expect(await published('ann')).not.toContain('over time');
  });

  test('has nothing of provisional files', async () => {
    await office.put(`surveyperiod/${EARLIER}/closed`, '20/11/2026');
    await inEarlier('report', '--all', '--allow-open', '--out', 'early');
    expect(await report('--period', PERIOD)).not.toContain('over time');
  });

  test('reads no record', async () => {
    await inEarlier('publish');
    await office.put(`Survey/${EARLIER}`, { pupil0: { M1: record('M1') } });
    expect(trend(await report())).toEqual(['3.00', '12']);
  });
});

test('a report of a period whose import was cut off says so', async () => {
  const cutOff = { action: 'importEnrolments', entry: 'Imported 9 enrolments', at: 1 };
  await office.put(`Changes/${PERIOD}`, { revision: 'r', unfinished: { id: cutOff } });
  expect((await office.succeed('report', '--out', 'out.html')).err).toContain('has not finished');
});

describe("the college's means", () => {
  const rest = (...names) => names.map((name) => [5, `M-${name}`, name, { useful: 2 }]);

  test.each([
    ['--department', 'Computing'],
    ['--module', 'M1'],
  ])("are in a report %s %s only if they hide each colleague's", async (...flags) => {
    await store(PERIOD, [5, 'M1', 'bo', { useful: 4 }], ...rest('di'));
    expect(await report(...flags)).not.toMatch(/Against college|3\.00/);
    await store(PERIOD, [5, 'M1', 'bo', { useful: 4 }], ...rest('di', 'ed', 'flo'));
    expect(await report(...flags)).toContain('2.50 +1.50 Above');
  });

  test('do not count as hiding anyone what the reader has in another report', async () => {
    await store(PERIOD, [5, 'M1', 'bo', { useful: 4 }], ...rest('di', 'ed', 'ann'));
    expect(await report('--department', 'Computing')).not.toContain('Against college');
  });
});

describe('"Not applicable"', () => {
  async function exported(kind) {
    await office.succeed('export', kind, '--out', 'out.csv');
    return office.readCsv('out.csv');
  }

  test("from 8 of 9 marks the ninth's row neither by a cell nor by its place", async () => {
    const eight = [1, 2, 4, 5].map((dull) => [2, 'M1', 'bo', { useful: -1, dull }]);
    await store(PERIOD, ...eight, [1, 'M1', 'bo', { useful: 2, dull: 3 }]);
    const rows = (await exported('responses')).map(({ useful, dull }) => useful + dull);
    expect(rows.join()).toBe('1,1,2,2,3,4,4,5,5');
  });

  test('from everyone does not read as withheld', async () => {
    await store(PERIOD, [5, 'M1', 'bo', { useful: -1, dull: 2 }]);
    expect(await report('--module', 'M1')).toMatch(/Is useful All chose “Not applicable” 5/);
    expect((await exported('summary'))[0].note).toBe('all chose Not applicable');
  });
});

test("with groups of 20 and 3, the first lecturer's report and exports agree, and have no comment of the three", async () => {
  await store(
    PERIOD,
    [20, 'M1', 'bo', { useful: 4, note: 'of twenty' }],
    [3, 'M1', 'cy', { useful: 1, note: 'of three' }],
  );
  await office.succeed('publish');
  const files = [await published('bo'), await report('--lecturer', emailOf('bo'))];
  for (const kind of ['comments', 'summary']) {
    await office.succeed('export', kind, '--lecturer', emailOf('bo'), '--out', 'out.csv');
    files.push(office.read('out.csv'));
  }
  expect(files.join()).not.toMatch(/of three|of twenty/);
  expect(files[0]).toMatch(/comments on it are withheld.*Is useful .* 3\.61/);
  expect(office.readCsv('out.csv')[0]).toMatchObject({
    mean: '3.6087',
    note: 'all groups of the module',
  });
});

test.each([[{ scale: ['Awful', 'Poor', 'So-so', 'Good', 'Great'] }], [{ neutralMiddle: true }]])(
  'an archived report does not change with the settings %j',
  async (settings) => {
    await office.succeed('archive', '--confirm', PERIOD);
    const before = await office.outputs();
    office.write('survey.settings.json', JSON.stringify(settings));
    expect(await office.outputs()).toEqual(before);
  },
);
