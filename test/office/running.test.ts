import { NOW, PERIOD, record, useOffice } from './support';

const office = useOffice();
const done = (code) =>
  record(code, { q1: 4, submitted: true, updateddate: '14/11/2026, 09:00:00' });

describe('period', () => {
  const WINDOW = `surveyperiod/${PERIOD}`;

  test('stores the dates with the instants that the rules enforce', async () => {
    const { out } = await office.succeed(
      'period',
      '--start',
      '2/11/2026',
      '--closed',
      '30/11/2026',
    );
    expect(out).toContain('is open: 2 November 2026 to the end of 30 November 2026');
    expect(await office.get(WINDOW)).toEqual({
      start: '02/11/2026',
      closed: '30/11/2026',
      opensAt: Date.parse('2026-11-02T00:00:00+08:00'),
      closesAt: Date.parse('2026-12-01T00:00:00+08:00'),
      opensAtText: '02/11/2026',
      closesAtText: '30/11/2026',
    });
  });

  test('extends by one date, even into the next semester', async () => {
    await office.put(WINDOW, { start: '1/11/2026', closed: '10/11/2026' });
    const { err } = await office.succeed('period', '--closed', '05/01/2027');
    expect(await office.get(WINDOW)).toMatchObject({ start: '1/11/2026', closed: '05/01/2027' });
    expect(err).toBe('');
  });

  test.each([
    [['--start', '31/11/2026', '--closed', '01/12/2026'], 'day/month/year'],
    [['--start', '02/11/2026', '--closed', '01/11/2026'], 'before the start'],
    [['--closed', '01/12/2026'], 'both --start and --closed'],
    [['--period', 'AY2026/2027'], 'AY2026/Semester1'],
  ])('refuses %j', async (flags, message) => {
    expect(await office.fail('period', ...flags)).toContain(message);
    expect(await office.get('')).toBeNull();
  });
});

describe('with some students done', () => {
  beforeEach(() =>
    office.put(`Survey/${PERIOD}`, {
      'a-a': { EX2: done('EX2'), EX10: done('EX10') },
      'b-b': { EX2: done('EX2'), EX10: record('EX10', { q1: 1 }) },
      'c-c': { EX2: record('EX2') },
      'd-d': { EX2: record('EX2') },
      e: { EX2: record('EX2') },
    }),
  );

  test('status gives the rate overall and per module', async () => {
    office.write('survey.settings.json', '{ "minResponses": 2 }');
    await office.put('Question', [{ section: 'A', description: 'Clear aims', fieldname: 'q1' }]);
    const { out } = await office.succeed('status');
    expect(out).toContain('1 of 5 students submitted (20%).\n3 of 7 enrolments submitted (43%).');
    expect(out).toMatch(
      /EX2 +2 +5 +40% +About EX2\nEX10 +1 +2 +50% +About EX10 \(results withheld/,
    );
  });

  test('status --pending takes addresses from the roster or a sign-in, and guesses none', async () => {
    await office.put(`Roster/${PERIOD}/b-b/email`, 'b-b@college.example');
    await office.put('users', {
      1: { email: 'c.c@college.example' },
      2: { email: 'd.d@x.example' },
    });
    expect((await office.succeed('status', '--pending')).out).toBe(
      'b-b@college.example\nc.c@college.example\nd-d (address unknown)\ne@college.example\n',
    );
  });

  test('reopen unlocks one student and keeps the answers', async () => {
    await office.put(`surveyperiod/${PERIOD}`, { start: '01/11/2026', closed: '15/11/2026' });
    await office.succeed('reopen', 'A.A@college.example');
    const survey = await office.get(`Survey/${PERIOD}`);
    expect(survey['a-a']).toEqual({
      EX2: record('EX2', { q1: 4, reopenedAt: NOW }),
      EX10: record('EX10', { q1: 4, reopenedAt: NOW }),
    });
    expect(survey['b-b'].EX2).toEqual(done('EX2'));
  });

  test.each([
    ['nobody@college.example', 'no survey records'],
    ['a-a@college.example', 'The roster has a.a@college.example'],
    ['a.a@elsewhere.example', 'not an address at college.example'],
    ['a-a/EX2@college.example', 'forbids'],
  ])('reopen refuses %s', async (email, message) => {
    await office.put(`Roster/${PERIOD}/a-a/email`, 'a.a@college.example');
    expect(await office.fail('reopen', email)).toContain(message);
    expect(await office.get(`Survey/${PERIOD}/a-a/EX2`)).toEqual(done('EX2'));
  });
});
