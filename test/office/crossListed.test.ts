import { readFileSync } from 'node:fs';
import { lecturerField } from '../../src/domain/lecturer';
import { closePeriod } from '../../src/office/core/release/archive/close';
import { listComments } from '../../src/office/core/results/screening/comments';
import { decide } from '../../src/office/core/results/screening/decisions';
import { question, QUESTIONS } from '../support/endedPeriod';
import { useEndedPeriod } from './ending';
import { PERIOD } from './support';
import { studentsOf, submitted, tallied } from './tallying';

describe('codes that are one class', () => {
  const OFFERINGS = {
    ART1: { department: 'Art' },
    VIS1: { department: 'Film', sameAs: 'ART1' },
    ANI1: { department: 'Art', sameAs: 'ART1' },
  };
  const by = (...names) => ({ taughtBy: Object.fromEntries(names.map((name) => [name, name])) });
  const tally = (students) => tallied(QUESTIONS, students, OFFERINGS);

  test('meet the threshold together, and count once for each department and the college', async () => {
    const { rows, text } = await tally([
      ...studentsOf('VIS1', { useful: [1, 1, 1, 1] }, by('ada')),
      ...studentsOf('ART1', { useful: [4, 4, 4, 4] }, by('ada')),
    ]);
    expect(rows('modulecode,modulename,othercodes,n,mean', 'summary')[0]).toBe(
      'ART1,About ART1,ANI1; VIS1,8,2.5',
    );
    const byDepartment = rows('fieldname,department,n', 'summary', {}, 'department');
    expect(byDepartment.filter((row) => row.startsWith('useful'))).toEqual([
      'useful,Art,8',
      'useful,Film,8',
    ]);
    expect(text()).toContain('8 of 8 enrolments');
    expect(text({ department: 'Film' })).toContain(
      'ART1 / ANI1 / VIS1 About ART1 8 of 8 students submitted (100%). These codes are one class',
    );
  });

  test('count a student under two of them once, with all that they submitted', async () => {
    const others = studentsOf('ART1', { useful: [3, 3, 3], dull: [1, 1, 1] });
    const twice = [
      submitted('VIS1', { useful: 1, dull: 1 }),
      submitted('ART1', { useful: 5, dull: 0 }),
    ];
    const drafted = [
      submitted('ART1', { useful: 5 }, { submitted: false }),
      submitted('VIS1', { useful: 1, dull: 1 }),
    ];
    expect((await tally([...others, twice])).rows('n', 'summary')).toEqual(['', '']);
    const { rows, text } = await tally([...others, twice, drafted]);
    expect(rows('n,count1,count5', 'summary')).toEqual(['5,1,1', '5,5,0']);
    expect(text()).toContain('5 of 5 students');
  });

  test("give no code's share, though each has its own lecturer", async () => {
    const everyFile = async (art, vis) => {
      const clear = (name) => ({ [lecturerField(name, 'clear')]: Array(5).fill(3) });
      const { csv, html } = await tally([
        ...studentsOf(
          'ART1',
          { useful: Array(5).fill(art), note: Array(5).fill(`${art}`), ...clear('ada') },
          by('ada'),
        ),
        ...studentsOf(
          'VIS1',
          { useful: Array(5).fill(vis), note: Array(5).fill(`${vis}`), ...clear('bo') },
          by('bo'),
        ),
      ]);
      return [{}, { department: 'Film' }, { lecturer: 'ada' }, { lecturer: 'bo' }].flatMap(
        (choice) => [
          html(choice),
          ...['summary', 'responses', 'comments'].flatMap((kind) => [
            csv(kind, choice),
            csv(kind, choice, 'lecturer'),
          ]),
        ],
      );
    };
    const files = await everyFile(1, 5);
    expect(await everyFile(5, 1)).toEqual(files);
    expect(files.at(-5)).toContain('ART1,useful,10,3,');
  });

  test('keep a group that spans them a group', async () => {
    const { rows } = await tally([
      ...studentsOf('ART1', { useful: [5, 5, 5, 5] }, by('ada')),
      ...studentsOf('VIS1', { useful: [5] }, by('ada')),
      ...studentsOf('ART1', { useful: [2, 2, 2, 2, 2] }, by('bo')),
    ]);
    expect(rows('n,mean', 'summary', { lecturer: 'ada' })[0]).toBe('5,5');
  });
});

describe('in the database', () => {
  const office = useEndedPeriod();
  const NOTE = 'Note 5 on M1';
  const joinCodes = (more = {}) =>
    office.put(`Offering/${PERIOD}/M1`, { modulecode: 'M1', sameAs: 'M3', ...more });
  const formatOfArchive = async () =>
    Object.values(await office.get(`Archive/${PERIOD}`))[0].format;

  test('a comment that was withheld stays so when its code joins a class', async () => {
    await office.decideOn(NOTE, { decision: 'withhold' });
    await joinCodes();
    const comments = async () => (
      await office.succeed('export', 'comments', '--out', 'c.csv'),
      office.read('c.csv')
    );
    expect(await comments()).not.toContain(NOTE);
    const listed = (await listComments(office.context())).find(({ text }) => text === NOTE);
    expect(listed).toMatchObject({ moduleCodes: ['M3', 'M1'], decision: { decision: 'withhold' } });
    await decide(office.context(), listed.id, null, listed.decision);
    expect(await comments()).toContain(NOTE);
  });

  test('an archive holds the classes, forms and options, in format 2', async () => {
    const lab = { options: ['No', 'Yes'], forms: ['lab'] };
    const stored = [
      ...QUESTIONS,
      question('A', 'kit', lab),
      question('A', 'coat', { ...lab, type: 'choice' }),
    ];
    await office.put(`Questionnaire/${PERIOD}`, { format: 2, Question: stored });
    await joinCodes({ forms: ['lab'] });
    await office.put(`Offering/${PERIOD}/M2`, { modulecode: 'M2', forms: ['lab'] });
    const students = Object.keys(await office.get(`Survey/${PERIOD}`));
    const answer = (key, n) => [
      [`Survey/${PERIOD}/${key}/M2/kit`, n === 0 ? 3 : 2],
      [`Survey/${PERIOD}/${key}/M2/coat`, 1 + (n % 2)],
    ];
    await office.patch(Object.fromEntries(students.flatMap(answer)));

    const { err } = await office.succeed(
      'export',
      'summary',
      '--by',
      'department',
      '--out',
      'd.csv',
    );
    expect(err).toContain('Skipped 1 malformed value');
    expect(err).toContain('"lab" in M1 are not counted');
    expect(office.readCsv('d.csv').filter(({ fieldname }) => fieldname === 'kit')).toMatchObject([
      { department: 'Design', n: '10', mean: '2' },
    ]);
    const expected = await office.outputs();
    expect(expected['department-Computing.html']).toContain('M3 / M1');
    await closePeriod(office.context(), PERIOD);
    expect(await formatOfArchive()).toBe(2);
    expect(await office.outputs()).toEqual(expected);
  });

  test('an archive that needs none of them is written as format 1 always was', async () => {
    await closePeriod(office.context(), PERIOD);
    const [{ format, parts }] = Object.values(await office.get(`Archive/${PERIOD}`));
    const { modules } = JSON.parse(
      readFileSync('test/office/stored/archive-1.txt', 'utf8'),
    ).results;
    expect([format, JSON.parse(parts.join('')).results.modules]).toEqual([1, modules]);
  });
});
