import { DEFAULT_SETTINGS } from '../../src/domain/settings';
import { storedWindow, surveyWindow } from '../../src/domain/surveyWindow';
import { example, record, useOffice } from './support';

const OLDEST = 'AY2025/Semester3';
const OLD = 'AY2026/Semester1';
const NEW = 'AY2026/Semester2';

let now: number;
const setDay = (day: string) => void (now = Date.parse(`${day}T12:00:00+08:00`));
const office = useOffice({ now: () => now });

const setDates = (label: string, start: string, closed: string) =>
  office.put(
    `surveyperiod/${label}`,
    storedWindow(surveyWindow(start, closed, DEFAULT_SETTINGS), DEFAULT_SETTINGS),
  );
const closeOf = (label: string) => office.get(`surveyperiod/${label}/closed`);

beforeEach(async () => {
  setDay('2026-12-01');
  await office.succeed('import', 'questions', example('questions.csv'));
  await office.succeed('period', '--start', '14/12/2026', '--closed', '08/01/2027');
  await office.put(`Survey/${OLD}`, {
    ann: { EX1: record('EX1') },
    bob: { EX1: record('EX1', { q1: 4, submitted: true }) },
  });
  setDay('2027-01-03');
});

describe('while the last semester’s survey is still open', () => {
  test('status follows it and says so, even once the new period has dates', async () => {
    await setDates(NEW, '02/01/2027', '20/01/2027');
    const { out, err } = await office.succeed('status', '--pending');
    expect(out).toBe('ann@college.example\n');
    expect(err).toContain(`Using ${OLD}, whose survey is still open`);
    expect((await office.succeed('period', '--period', NEW)).err).toBe('');
  });

  test('the older of two comes first', async () => {
    await setDates(OLDEST, '01/09/2026', '05/01/2027');
    expect((await office.succeed('period')).out).toContain(`${OLDEST} is open`);
  });

  test('reopen and a new closing day apply to it', async () => {
    await office.succeed('reopen', 'bob@college.example');
    expect(await office.get(`Survey/${OLD}/bob/EX1/submitted`)).toBe(false);
    await setDates(NEW, '01/04/2027', '20/04/2027');
    const { err } = await office.succeed('period', '--closed', '15/01/2027');
    expect([await closeOf(OLD), await closeOf(NEW)]).toEqual(['15/01/2027', '20/04/2027']);
    expect(err).not.toContain('students see');
  });

  test('a closing day that could be either survey’s is refused', async () => {
    await setDates(NEW, '01/04/2027', '20/04/2027');
    expect(await office.fail('period', '--closed', '30/04/2027')).toContain(`--period ${NEW}`);
    expect([await closeOf(OLD), await closeOf(NEW)]).toEqual(['08/01/2027', '20/04/2027']);
  });

  test('new dates and enrolments go to the new period', async () => {
    const before = await office.get(`Survey/${OLD}`);
    await office.succeed('period', '--start', '01/04/2027', '--closed', '20/04/2027');
    const { err } = await office.succeed('import', 'enrolments', example('enrolments.csv'));
    expect(err).toContain(`Using ${NEW}, although the survey of ${OLD} is still open`);
    expect([await closeOf(OLD), await closeOf(NEW)]).toEqual(['08/01/2027', '20/04/2027']);
    expect(await office.get(`Survey/${OLD}`)).toEqual(before);
    expect(await office.get(`Survey/${NEW}`)).not.toBeNull();
  });

  test('new questions do not replace those that its students are answering', async () => {
    const live = await office.get('Question');
    const file = office.write('next.csv', 'Section,Statement,Fieldname\nA,Something else,q1');
    expect((await office.succeed('import', 'questions', file)).err).toContain('do not see these');
    expect(await office.get('Question')).toEqual(live);
    setDay('2027-01-10');
    await office.succeed('import', 'questions', file);
    expect(JSON.stringify(await office.get('Question'))).toContain('Something else');
  });
});

test('after its close, results default to it until the new period has dates', async () => {
  setDay('2027-01-12');
  const { err } = await office.succeed('export', 'summary', '--out', 'summary.csv');
  expect(err).toContain(`Using ${OLD}, because ${NEW} has no dates yet`);
  expect(office.read('summary.csv')).toContain('EX1');
  await office.succeed('period', '--start', '01/04/2027', '--closed', '20/04/2027');
  expect(await office.succeed('status')).toMatchObject({
    out: expect.stringContaining(`${NEW} is not open yet`),
    err: expect.stringContaining(`--period ${OLD}`),
  });
});

test('a survey that closed within its semester is not chosen later', async () => {
  await setDates(OLD, '14/12/2026', '31/12/2026');
  expect(await office.succeed('period')).toMatchObject({
    out: `${NEW} has no survey dates.\n`,
    err: '',
  });
});

test.each([
  ['20/12/2025', '10/01/2027', 'On 20 December 2025 students see AY2025/Semester1'],
  ['02/01/2027', '10/06/2028', 'On 10 June 2028 students see AY2027/Semester3'],
])('period warns of %s to %s, when students cannot see it', async (start, closed, warning) => {
  const argv = ['--period', NEW, '--start', start, '--closed', closed];
  expect((await office.succeed('period', ...argv)).err).toContain(warning);
});

describe('a survey dated before its semester begins', () => {
  beforeEach(async () => {
    setDay('2026-12-01');
    await setDates(OLD, '01/11/2026', '20/11/2026');
    const argv = ['--period', NEW, '--start', '20/12/2026', '--closed', '10/01/2027'];
    expect((await office.succeed('period', ...argv)).err).toBe('');
    await office.put(`Survey/${NEW}/cy/EX2`, record('EX2'));
  });

  test('is the default from its first day, and not before', async () => {
    setDay('2026-12-19');
    expect(await office.succeed('period')).toMatchObject({
      out: expect.stringContaining(`${OLD} is closed`),
      err: '',
    });
    setDay('2026-12-20');
    const { out, err } = await office.succeed('status', '--pending');
    expect(out).toBe('cy@college.example\n');
    expect(err).toContain(`Using ${NEW}, whose survey began before its semester`);
  });

  test('gets late enrolments, more time and reminders', async () => {
    setDay('2026-12-21');
    const before = await office.get(`Survey/${OLD}`);
    await office.succeed('import', 'enrolments', example('enrolments.csv'));
    expect(await office.get(`Survey/${OLD}`)).toEqual(before);
    await office.succeed('reopen', 'cy@college.example', '--until', '12/01/2027');
    const { out } = await office.succeed('remind', '--dry-run', '--site', 'https://survey.example');
    expect(out).toContain('cy@college.example');
  });

  test("waits for today's survey while that is open", async () => {
    setDay('2026-12-21');
    await setDates(OLD, '01/11/2026', '22/12/2026');
    expect((await office.succeed('period')).out).toContain(`${OLD} is open`);
  });
});
