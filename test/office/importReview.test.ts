/** What the page Set up asks of the core and of its worker, without a browser. */
import { DEFAULT_SETTINGS } from '../../src/domain/settings';
import { MINUTE } from '../../src/domain/time';
import { connect } from '../../src/office/cli/database/connect';
import { chooseTarget } from '../../src/office/cli/database/target';
import { readLog } from '../../src/office/core/survey/log';
import { setDates } from '../../src/office/core/setup/dates';
import { reopen } from '../../src/office/core/fieldwork/reopen';
import * as tasks from '../../src/office/web/worker/tasks/imports';
import { ON_A_PAGE } from '../../src/office/web/worker/wording';
import { NOW, PERIOD, record, useOffice } from './support';

const office = useOffice();
const SURVEY = `Survey/${PERIOD}`;
const IVY = 'ivy@college.example';
const ENROLMENTS = ['E-mail,Module code,Module name', `${IVY},EX1,About EX1`];
const TEACHING = ['Code,E-mail,Lecturer', 'EX1,a@x.example,Dr A'];

let context;
beforeEach(async () => {
  const { database } = await connect(chooseTarget(DEFAULT_SETTINGS, office.env()));
  const quiet = { onProgress() {}, onWarning() {} };
  const actor = 'officer@college.example';
  context = { database, settings: DEFAULT_SETTINGS, label: PERIOD, now: NOW, actor, ...quiet };
});
afterEach(() => jest.restoreAllMocks());

const open = (kind, rows) => tasks.openImport(context, kind, new File([rows.join('\n')], 'in.csv'));

async function review(kind, rows, options = {}) {
  const id = await open(kind, rows);
  const checked = await tasks.checkImport(context, id, options);
  return {
    ...checked,
    id,
    rows: tasks.importRows(context, id, '', 0, 20)?.rows,
    apply: () => tasks.applyImport(context, id, checked.version),
  };
}
const imported = async (kind, rows) => (await review(kind, rows)).apply();

test('each change is logged without a student, and an import outdates the stored response rates', async () => {
  await setDates(context, { start: '01/11/2026', closed: '30/11/2026' });
  await imported('questions', ['Section,Statement', 'A,Clear.']);
  const backup = { format: 'module-survey-backup-1', period: PERIOD, students: [] };
  for (const change of [
    () => imported('enrolments', ENROLMENTS),
    () => imported('teaching', TEACHING),
    () => imported('backup', [JSON.stringify(backup)]),
  ]) {
    await office.put(`Count/${PERIOD}`, { at: 1 });
    await change();
    expect(await office.get(`Count/${PERIOD}`)).toBeNull();
  }
  // One student is not worth a read of every record.
  await office.put(`Count/${PERIOD}`, { at: 1 });
  await reopen(context, IVY, '05/12/2026');
  expect(await office.get(`Count/${PERIOD}`)).toEqual({ at: 1 });
  expect((await readLog(context)).map(({ change }) => change).sort()).toEqual([
    'Gave one student more time, until 05/12/2026',
    'Imported 1 enrolment of 1 student: 1 new, 0 renamed, 0 unchanged, 0 not in the file',
    'Imported 1 lecturer of 1 module',
    'Imported 1 question in 1 section',
    'Restored a backup of 0 records',
    'Set the dates: 01/11/2026 to 30/11/2026',
  ]);
});

test('a column that could be one of two is left for the officer to choose', async () => {
  const id = await open('enrolments', [
    'Email;Subject code;Course no;Role',
    `${IVY};GEO;7;A`,
    'x;y;z;B',
  ]);
  const file = await tasks.inspectImport(context, id, {});
  expect(file.columns.map(({ from }) => from)).toEqual([['Email'], [], [], [], []]);
  expect(file.statuses).toEqual(['Role']);
  expect(await tasks.importValues(context, id, {}, 'Role')).toEqual(['A', 'B']);
});

test('the rows of a file are parsed once, whatever is chosen', async () => {
  const rows = Array.from({ length: 60 }, (_, n) => `s${n}@college.example,EX1,About EX1`);
  const id = await open('enrolments', [...ENROLMENTS, ...rows]);
  const normalize = jest.spyOn(String.prototype, 'normalize');
  await tasks.inspectImport(context, id, {});
  await tasks.checkImport(context, id, {});
  await tasks.checkImport(context, id, { prune: true });
  expect(normalize.mock.contexts.filter((text) => text === 's59@college.example')).toHaveLength(1);
});

test('a review shows each value that changes, before and after', async () => {
  await imported('enrolments', ENROLMENTS);
  await imported('teaching', TEACHING);
  await imported('questions', ['Section,Statement', 'A,Clear.', 'A,Fair.']);
  const regrouped = [`${ENROLMENTS[0]},Group`, `${IVY},EX1,Rocks,T1`];
  expect((await review('enrolments', regrouped)).rows).toEqual([
    ['renamed', IVY, 'EX1', 'About EX1 → Rocks', '(none) → T1'],
  ]);
  expect((await review('teaching', [TEACHING[0], 'EX1,b@x.example,Dr B'])).rows).toEqual([
    ['changed', 'EX1', 'Dr A (a@x.example) → Dr B (b@x.example)', '', ''],
  ]);
  expect((await review('questions', ['Section,Statement,Reversed', 'A,Clear.,yes'])).rows).toEqual([
    ['changed', 'q1', '1', 'A', 'Clear.', 'rating → rating, reversed'],
    ['removed', 'q2', '2', 'A', 'Fair.', 'rating'],
  ]);
});

describe('removing a record', () => {
  const JON = `${SURVEY}/jon/EX1`;
  async function pruning() {
    await office.put(JON, record('EX1', { q1: 4 }));
    return review('enrolments', ENROLMENTS, { prune: true });
  }

  test('needs its backup first', async () => {
    await expect((await pruning()).apply()).rejects.toThrow('Download the backup first.');
    expect(await office.get(`${JON}/q1`)).toBe(4);
  });

  test.each([0, 2 * MINUTE])('keeps an answer that its backup lacks, %i ms on', async (wait) => {
    const { id, apply } = await pruning();
    tasks.importBackup(context, id);
    await office.put(`${JON}/q2`, 5);
    jest.spyOn(Date, 'now').mockReturnValue(Date.now() + wait);
    expect(String(await apply().catch(String))).toMatch(
      wait ? /The survey has changed since/ : /Not removed after all/,
    );
    expect(await office.get(JON)).toMatchObject({ q1: 4, q2: 5 });
  });
});

test('a review that later choices have replaced cannot be applied', async () => {
  const { id, apply } = await review('enrolments', ENROLMENTS);
  await tasks.checkImport(context, id, { prune: true });
  await expect(apply()).rejects.toThrow('nothing was written');
});

test("a page's remedies name no flag or command", () => {
  for (const words of Object.values(ON_A_PAGE)) {
    expect(typeof words === 'string' ? words : words('a', 'b', 'c')).not.toMatch(/--|command|Run /);
  }
});

test('a file of another name keeps the choices about those headings that it has too', async () => {
  const id = await open('enrolments', ['Courriel,Fach,Nr,Titel,Status', `${IVY},GEO,7,Rocks,A`]);
  const column = [
    ['E-mail', 'Courriel'],
    ['Module code', 'Fach+Nr'],
  ];
  const where = [['Status', 'A']];
  const earlier = {
    column: [...column, ['Module name', 'Name']],
    where,
    ignore: ['Role'],
    prune: true,
  };
  expect(await tasks.fittingChoices(context, id, earlier as never)).toEqual({
    column,
    where,
    ignore: [],
  });
});
