import { readRecord } from '../../src/domain/record';
import { applyRename, planRename } from '../../src/office/core/privacy/rename/rename';
import { readPublished } from '../../src/office/core/release/publication/reading';
import { readState } from '../../src/office/core/survey/state';
import * as tasks from '../../src/office/web/worker/tasks/rename';
import { emailOf, keyOf } from '../support/endedPeriod';
import { atWrite, countWrites, cutAtWrite, useEndedPeriod } from './ending';
import { PERIOD } from './support';

const office = useEndedPeriod();
const SURVEY = `Survey/${PERIOD}`;

const command = (from, to, ...flags) => ['rename', emailOf(from), emailOf(to), ...flags];
const renaming = (from, to) => async (context) =>
  applyRename(context, await planRename(context, { from: emailOf(from), to: emailOf(to) }));
const importing = (kind, ...rows) => ['import', kind, office.write('in.csv', rows.join('\n'))];
const ENROLMENTS = 'E-mail,Module code,Module name';
const TEACHING = 'Module code,Lecturer e-mail,Lecturer name';

/** The database without its log and revisions. */
const stored = async () => ({ ...(await office.get('')), Log: null, Changes: null });

async function refused(...argv) {
  const before = await office.get('');
  const message = await office.fail(...argv);
  expect(await office.get('')).toEqual(before);
  return message;
}

/** Cuts the work off at each write in turn, and expects a second run to give the same result. */
async function expectResumable(prepare, work) {
  await prepare();
  const start = await office.get('');
  const writes = await countWrites(office.context(), work);
  const whole = await stored();
  for (let n = 1; n < writes; n++) {
    await office.put('', start);
    await expect(work(cutAtWrite(office.context(), n, 'request'))).rejects.toThrow('offline');
    await expect(office.fail('publish')).resolves.toContain('make the same change again');
    await work(office.context());
    expect([n, await stored()]).toEqual([n, whole]);
    expect((await readState(office.context())).unfinished).toEqual([]);
  }
}

describe('a student', () => {
  const more = { closed: '09/11/2026', closesAt: 5 };

  test('takes their answers, number, closing day and reminders along, in every period', async () => {
    const records = await office.get(`${SURVEY}/pupil1`);
    await office.patch({
      'Survey/AY2025/Semester1/pupil1': records,
      [`Roster/${PERIOD}/pupil1/number`]: '42',
      [`Extension/${keyOf('pupil1')}/${PERIOD}`]: more,
      [`Reminded/${PERIOD}/first/${keyOf('pupil1')}`]: { sentAt: 1 },
    });
    const { err } = await office.succeed(...command('Pupil1', 'ivy'));
    expect(err).toContain(`${PERIOD}: 3 enrolments, 3 with answers.`);
    for (const label of [PERIOD, 'AY2025/Semester1']) {
      expect(await office.get(`Survey/${label}/ivy`)).toEqual(records);
    }
    const { Roster, ...rest } = await office.get('');
    expect(JSON.stringify(rest)).not.toMatch(/pupil1\b/);
    expect(Roster.AY2026.Semester1.pupil1).toBeUndefined();
    expect(Roster.AY2026.Semester1.ivy).toMatchObject({ email: emailOf('ivy'), number: '42' });
    expect(rest.Extension[keyOf('ivy')].AY2026.Semester1).toEqual(more);
    expect(rest.Reminded.AY2026.Semester1.first).toEqual({ [keyOf('ivy')]: { sentAt: 1 } });
  });

  test('whose address changes only in its domain keeps their key, and counts once', async () => {
    const moved = 'pupil1@g.college.example';
    office.write('survey.settings.json', '{ "otherDomains": ["g.college.example"] }');
    const file = (email) =>
      importing('enrolments', `Student number,${ENROLMENTS}`, `1,${email},M1,Module M1`);
    await office.succeed(...file(emailOf('pupil1')));
    const before = await office.get(SURVEY);
    await refused(...file(moved));
    await office.succeed('rename', emailOf('pupil1'), moved);
    expect((await office.succeed(...file(moved))).out).toContain('0 new');
    expect(Object.keys(await office.get(SURVEY))).toEqual(Object.keys(before));
    expect(await office.get(`${SURVEY}/pupil1/M1/note`)).toBe('Note 1 on M1');
    expect(await office.get(`Roster/${PERIOD}/pupil1/email`)).toBe(moved);
  });

  test('is not enrolled again by an old file', async () => {
    await office.succeed(...command('pupil1', 'ivy'));
    const old = importing('enrolments', ENROLMENTS, `${emailOf('pupil1')},M1,Module M1`);
    expect(await refused(...old)).toContain(`has been renamed to ${emailOf('ivy')}`);
  });

  test('who was imported under both addresses becomes one, with the answers of each', async () => {
    const [old, blank] = [
      await office.get(`${SURVEY}/pupil2`),
      { modulecode: 'M1', submitted: false },
    ];
    const other = { modulecode: 'M9', modulename: 'Other', dull: 2, submitted: false };
    await office.patch({ [`${SURVEY}/ivy`]: { M1: blank, M9: other } });
    expect((await office.succeed(...command('pupil2', 'ivy'))).err).toContain('become one student');
    expect(await office.get(`${SURVEY}/ivy`)).toEqual({ ...old, M9: other });
  });

  test('who answered under both needs --merge, which saves both and keeps the submission', async () => {
    const old = await office.get(`${SURVEY}/pupil2`);
    const draft = await office.get(`${SURVEY}/pupil11`);
    expect(await refused(...command('pupil2', 'pupil11'))).toMatch(
      /Both have answered M1, M2.*--merge/s,
    );
    const { out } = await office.succeed(...command('pupil2', 'pupil11', '--merge'));
    expect(await office.get(`${SURVEY}/pupil11`)).toEqual(old);
    const { students } = JSON.parse(office.read(/removed-\S+\.json/.exec(out)[0]));
    expect(students.map(({ records }) => records[0].value)).toEqual([old.M1, draft.M1]);
  });

  test('who has two drafts keeps the later answer to each question', async () => {
    const draft = (answers, editedAt) => ({
      modulecode: 'M1',
      modulename: 'One',
      ...answers,
      editedAt,
    });
    await office.patch({
      [`${SURVEY}/pupil2`]: { M1: draft({ dull: 1, useful: 1 }, { dull: 1, useful: 2 }) },
      [`${SURVEY}/ivy`]: { M1: draft({ dull: 5 }, { dull: 9 }) },
    });
    await office.succeed(...command('pupil2', 'ivy', '--merge'));
    expect(await office.get(`${SURVEY}/ivy/M1`)).toEqual(
      draft({ dull: 5, useful: 1 }, { dull: 9, useful: 2 }),
    );
  });

  test('loses no answer that arrives between the copy and the removal', async () => {
    const answer = () => office.patch({ [`${SURVEY}/pupil11/M1/dull`]: 5 });
    await renaming('pupil11', 'ivy')(atWrite(office.context(), 3, answer));
    expect(await office.get(`${SURVEY}/ivy/M1/dull`)).toBe(5);
    expect(await office.get(`${SURVEY}/pupil11`)).toBeNull();
  });

  test('is moved whole by a second run, wherever the first was cut off', () =>
    expectResumable(() => undefined, renaming('pupil1', 'ivy')));

  test('whose move was cut off in an earlier period holds up the later one too', async () => {
    await office.put('Survey/AY2025/Semester1/pupil1', await office.get(`${SURVEY}/pupil1`));
    const dying = cutAtWrite(office.context(), 3, 'request');
    await expect(renaming('pupil1', 'ivy')(dying)).rejects.toThrow('offline');
    for (const label of ['AY2025/Semester1', PERIOD])
      expect((await readState(office.context({ label }))).unfinished).toHaveLength(1);
  });

  describe('whose move was cut off after the copy', () => {
    beforeEach(() =>
      expect(renaming('pupil1', 'ivy')(cutAtWrite(office.context(), 3, 'request'))).rejects.toThrow(
        'offline',
      ),
    );

    test('is named, so that any officer can finish it', async () => {
      const addresses = `from ${emailOf('pupil1')} to ${emailOf('ivy')}`;
      expect((await office.succeed('status')).err).toContain(addresses);
    });

    test('is not erased until it is finished, as both addresses have their words', async () => {
      const erase = ['erase', emailOf('ivy')];
      expect(await refused(...erase)).toContain('make the same change again');
      await office.succeed(...command('pupil1', 'ivy'));
      await office.succeed(...erase);
      expect(JSON.stringify(await office.get(''))).not.toMatch(/\b(pupil1|ivy)\b/);
    });
  });

  test('is not moved on a page if the new address has answered since the review', async () => {
    const addresses = { from: emailOf('pupil2'), to: emailOf('ivy') };
    const { seen } = await tasks.reviewRename(office.context(), addresses);
    await office.put(`${SURVEY}/ivy/M1`, { modulecode: 'M1', dull: 5 });
    await expect(tasks.rename(office.context(), addresses, seen)).rejects.toThrow('has changed');
  });
});

describe('a lecturer', () => {
  const RECORD = `${SURVEY}/pupil11/M1`;
  const teachBo = (lecturers = {}) =>
    office.patch({
      [`Teaching/${PERIOD}/M1/lecturers`]: { [keyOf('bo')]: { name: 'Dr bo' }, ...lecturers },
    });
  const seenBy = (name) => readPublished(office.as(emailOf(name)), emailOf(name));
  const read = async () =>
    readRecord({ key: 'M1', value: await office.get(RECORD) }, () => undefined);

  async function exported(kind) {
    await office.succeed('export', kind, '--by', 'lecturer', '--out', `${kind}.csv`);
    return office.read(`${kind}.csv`);
  }

  test('keeps their figures, and a comment that was withheld stays so', async () => {
    await teachBo();
    await office.put(`${SURVEY}/pupil7/M1/aboutLecturer/${keyOf('bo')}/advice`, 'Rude words');
    await office.decideOn('Rude words', { decision: 'withhold' });
    const before = await exported('summary');
    await office.succeed(...command('bo', 'bob'));
    expect(await exported('summary')).toBe(before.replaceAll(emailOf('bo'), emailOf('bob')));
    expect(await exported('comments')).not.toContain('Rude words');
    expect(await office.get(`Teaching/${PERIOD}/M1/lecturers`)).toEqual({
      [keyOf('bob')]: { name: 'Dr bo' },
    });
  });

  test('whose address was corrected by an import is offered it, and the answers count again', async () => {
    const { err } = await office.succeed(
      ...importing('teaching', TEACHING, `M1,${emailOf('bob')},Dr Bo`),
    );
    expect(err).toContain(`module-survey rename ${emailOf('bo')} ${emailOf('bob')}`);
    await office.succeed(...command('bo', 'bob'));
    await exported('summary');
    const rows = office.readCsv('summary.csv').filter((row) => row.lecturer === emailOf('bob'));
    expect(rows.find(({ fieldname }) => fieldname === 'clear').n).toBe('5');
    // A student who has not answered yet may have an answer waiting on their phone.
    expect(await office.get(`${RECORD}/_renamed`)).toEqual({ [keyOf('bo')]: keyOf('bob') });
  });

  test('gets the answer that a device sends under the old address, unless it is the older', async () => {
    await office.patch({
      [`surveyperiod/${PERIOD}/closed`]: '30/11/2026',
      QuestionKey: { clear: '2' },
      [`${RECORD}/editedAt/aboutLecturer/${keyOf('bo')}/clear`]: 50,
    });
    await office.succeed(...command('bo', 'bob'));
    const send = (name, value, at) =>
      office.as(emailOf('pupil11')).update({
        [`${RECORD}/aboutLecturer/${keyOf(name)}/clear`]: value,
        [`${RECORD}/editedAt/aboutLecturer/${keyOf(name)}/clear`]: at,
      });
    const clear = async (name) => (await read()).answers[`aboutLecturer/${keyOf(name)}/clear`];
    await send('bo', 1, 40);
    expect(await clear('bob')).toBe(4);
    await send('bo', 2, 60);
    expect([await clear('bob'), await clear('bo')]).toEqual([2, undefined]);
    await expect(send('cy', 2, 60)).rejects.toThrow('Permission denied');
    await expect(
      office.as(emailOf('pupil11')).update({ [`${RECORD}/_renamed/${keyOf('cy')}`]: keyOf('bob') }),
    ).rejects.toThrow('Permission denied');

    await office.succeed(...command('bob', 'rob'));
    expect(await clear('rob')).toBe(2);
    await office.succeed(...command('rob', 'bo'));
    expect(await clear('bo')).toBe(2);
  });

  test('who is in a module twice teaches the groups of both, and is rated once by a student', async () => {
    await teachBo({
      [keyOf('bo')]: { name: 'Dr bo', groups: ['T1'] },
      [keyOf('bob')]: { name: 'DR BO', groups: ['T2'] },
    });
    await office.patch({
      [`${RECORD}/taughtBy/${keyOf('bob')}`]: 'DR BO',
      [`${RECORD}/aboutLecturer/${keyOf('bob')}/clear`]: 1,
    });
    await office.succeed(...command('bo', 'bob'));
    expect(await office.get(`Teaching/${PERIOD}/M1/lecturers`)).toEqual({
      [keyOf('bob')]: { name: 'DR BO', groups: ['T1', 'T2'] },
    });
    const { taughtBy, answers } = await read();
    expect(taughtBy).toEqual({ [keyOf('bob')]: 'DR BO' });
    expect(
      Object.entries(answers)
        .filter(([field]) => field.includes('/'))
        .sort(),
    ).toEqual([
      [`aboutLecturer/${keyOf('bob')}/advice`, 'Speak up'],
      [`aboutLecturer/${keyOf('bob')}/clear`, 1],
    ]);
  });

  test('who turns out to be enrolled is no longer asked about themselves', async () => {
    await office.succeed(...command('bo', 'pupil11'));
    expect(await office.get(`${RECORD}/taughtBy`)).toBeNull();
  });

  test.each([[[]], [['archive', '--confirm', PERIOD]]])(
    'and a head read their published reports at the new address only, after %j',
    async (ending) => {
      await teachBo();
      await office.succeed('publish');
      if (ending.length > 0) await office.succeed(...ending);
      for (const [from, to] of [
        ['bo', 'bob'],
        ['hal', 'hank'],
      ]) {
        const names = async (name) =>
          (await seenBy(name)).flatMap(({ reports }) => reports.map((r) => r.name));
        const before = await names(from);
        await renaming(from, to)(office.context());
        expect(before).not.toEqual([]);
        expect([await names(from), await names(to)]).toEqual([[], before]);
      }
      expect(await exported('summary')).toContain(emailOf('bob'));
      expect(await office.get(`Teaching/${PERIOD}/M2/headEmail`)).toBe(emailOf('hank'));
    },
  );

  test('is moved whole by a second run, wherever the first was cut off', () =>
    expectResumable(
      async () => {
        const { pupil7, pupil11 } = await office.get(SURVEY);
        await office.put(SURVEY, { pupil7, pupil11 });
        await teachBo();
      },
      renaming('bo', 'bob'),
    ));
});

test.each([
  [command('nobody', 'ivy'), 'No student, lecturer or head has the address'],
  [command('pupil1', 'PUPIL1'), 'The two addresses are the same'],
  [['rename', emailOf('pupil1'), 'ivy'], '"ivy" is not an e-mail address'],
  [['rename', emailOf('pupil1'), 'ivy@elsewhere.example'], 'is not an address at college.example'],
  [command('pupil1', 'pupil2', '--merge'), 'so they are two people'],
  [command('ann', 'bo'), `is Dr ann, but ${emailOf('bo')} is Dr bo`],
])('%j is refused', async (argv, reason) => {
  await office.patch({
    [`Roster/${PERIOD}/pupil1/number`]: '1',
    [`Roster/${PERIOD}/pupil2/number`]: '2',
    [`Teaching/${PERIOD}/M1/lecturers/${keyOf('ann')}/name`]: 'Dr ann',
    [`Teaching/${PERIOD}/M2/lecturers/${keyOf('bo')}/name`]: 'Dr bo',
  });
  expect(await refused(...argv)).toContain(reason);
});

test('a dry run, or a no at the terminal, writes nothing', async () => {
  const before = await office.get('');
  await office.succeed(...command('pupil1', 'ivy', '--dry-run'));
  expect((await office.typing('n', ...command('pupil1', 'ivy'))).code).toBe(1);
  expect(await office.get('')).toEqual(before);
});
