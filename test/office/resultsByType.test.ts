import { leanOf } from '../../src/office/core/report/lean';
import { drawReport } from '../../src/office/core/report/page';
import { releaseMaker } from '../../src/office/core/report/prepare';
import { scaleFor } from '../../src/office/core/report/scale';
import { OWN_SCALES_STYLE } from '../../src/office/core/report/style';
import { releaseIn, storedReport } from '../../src/office/core/release/publication/published';
import { audienceOf } from '../../src/office/core/results/audience';
import { figuresFingerprint } from '../../src/office/core/results/results';
import { SCALE } from '../../src/domain/questionnaire';
import { DEFAULT_SETTINGS } from '../../src/domain/settings';
import { question } from '../support/endedPeriod';
import { studentsOf, tallied } from './tallying';

const numbers = (length) => Array.from({ length }, (_, n) => String(n));
const QUALITY = ['Awful', 'Poor', 'Fair', 'Good', '<Great>'];
const PACE = ['Too slow', 'Right', 'Too fast'];

describe('question types', () => {
  const QUESTIONS = [
    question('A', 'aims', { item: '1' }),
    question('A', 'notes', { item: '2', options: QUALITY }),
    question('A', 'dull', {
      item: '3',
      reversed: true,
      options: SCALE.map((s) => s.toLowerCase()),
    }),
    question('B', 'marks', { item: '4' }),
    question('B', 'advise', { item: '5', options: numbers(11) }),
    question('B', 'help', { item: '6', options: ['Fine', 'So-so', 'Bad'], reversed: true }),
    question('B', 'pace', { item: '7', type: 'bipolar', options: PACE }),
    question('B', 'year', {
      ...{ item: '8', type: 'choice', options: ['First', 'Second', 'Last'] },
      ...{ notApplicable: true, notApplicableLabel: 'Visiting' },
    }),
  ];
  const ANSWERS = {
    aims: [5, 5, 4, 4, 3, 3],
    notes: [1, 1, 1, 2, 2, 2],
    dull: [1, 2, 1, 2, 3, 3],
    marks: [1, 1, 1, 1, 1, 1],
    advise: [11, 11, 10, 9, 7, 6],
    help: [1, 1, 1, 1, 2, 3],
    pace: [3, 3, 3, 3, 3, 2],
    year: [1, 1, 1, 1, 3, -1],
  };
  const withAnswers = (changed = {}) =>
    tallied(QUESTIONS, studentsOf('M1', { ...ANSWERS, ...changed }));

  test('a mean covers one set of labels, and says which statements', async () => {
    const text = (await withAnswers()).text({ module: ['M1'] });
    // 1 and 3 turned round sum to 24 each, and 4 to 6. The intervals are of the students' own means.
    expect(text).toMatch(
      /From 1 \(Strongly Disagree\) to 5 \(Strongly Agree\) Section A \(statements 1, 3\) 4.00 3.12–4.88 .*? 4. Is marks 1.00 .*? These 3 statements 3.00 2.41–3.59 /,
    );
    expect(text).toContain('From 1 (Awful) to 5 (&lt;Great&gt;) 2. Is notes 1.50');
    expect(text).toContain('From 1 (0) to 11 (10) 5. Is advise 9.00 6.80–11.00');
    expect(text).toContain('From 1 (Bad) to 3 (Fine), turned round 6. Is help 2.50');
    expect(text).not.toContain('All statements');
  });

  test('no mean moves with a bipolar question or a choice', async () => {
    const meansOf = ({ results }) => releaseMaker(results, [])(audienceOf(results, {})).means;
    const other = await withAnswers({ pace: Array(6).fill(1), year: Array(6).fill(2) });
    expect(meansOf(other)).toEqual(meansOf(await withAnswers()));
  });

  test('each type has its own figures', async () => {
    const text = (await withAnswers()).text();
    expect(text).toMatch(/5. Is advise [\d ]+ 83% 9.00/);
    expect(text).toMatch(
      /Better Worse Better side .* 6. Is help \(reversed: lower is better\) 4 1 1 67% 1.50/,
    );
    expect(text).toContain('7. Is pace 1 5 Towards “Too fast” 17% 6');
    expect(text).toContain('8. Is year (n 5) First 4 80% Second 0 0% Last 1 20% Visiting 1 –');
  });

  test('the summary has the type and further counts last, and no mean of a choice', async () => {
    const { csv, rows } = await withAnswers();
    expect(csv('summary')).toMatch(
      /,note,low,high,notapplicable,type,count6,count7,count8,count9,count10,count11\r/,
    );
    expect(
      rows('type,n,mean,median,sd,count3,count4,count11,notapplicable', 'summary').slice(4),
    ).toEqual([
      'rating,6,9,9.5,2.0976,0,0,2,',
      'rating,6,1.5,1,0.8367,1,,,',
      'bipolar,6,2.8333,3,0.4082,5,,,',
      'choice,5,,,,1,,,1',
    ]);
  });

  test("nothing tells which ratings are the only last-year student's", async () => {
    const [one, moved] = [
      await withAnswers(),
      await withAnswers({ year: ANSWERS.year.toReversed() }),
    ];
    expect(moved.results).toEqual(one.results);
    expect(one.csv('responses')).toContain(',help,pace,modulename,');
    const changed = await withAnswers({ year: [1, 1, 1, 2, 3, -1] });
    expect(figuresFingerprint(changed.results)).not.toBe(figuresFingerprint(one.results));
  });

  test('a choice that too few made is withheld', async () => {
    const { text, rows } = await withAnswers({ year: [1, 1, 1, 3, 0, -1] });
    expect(text()).toMatch(/8. Is year Withheld: fewer than 5 responses Means by section/);
    expect(rows('n,count1,notapplicable', 'summary').at(-1)).toBe(',,');
  });

  test.each([
    [[0, 9, 0], 'Neither way'],
    [[4, 1, 4], 'Split both ways'],
    [[2, 6, 1], 'Towards “0”, within margin'],
    [[20, 10, 0], 'Towards “0”'],
    [[0, 5, 5, 0], 'Neither way'],
    [[0, 0, 2, 8], 'Towards “3”'],
  ])('%j leans: %s', (counts, words) => expect(leanOf(counts, numbers(counts.length))).toBe(words));

  test('from 2 to 11 options, each has a colour of its own, and an even number has two in the middle', () => {
    const scaleOf = (type, length) =>
      scaleFor({ type, options: numbers(length) }, DEFAULT_SETTINGS);
    for (let length = 2; length <= 11; length++) {
      for (const { colours } of [scaleOf('rating', length), scaleOf('bipolar', length)]) {
        expect([colours.length, new Set(colours).size]).toEqual([length, length]);
        expect(
          colours.filter((c) => c !== 'neutral' && !OWN_SCALES_STYLE.includes(`.${c} {`)),
        ).toEqual([]);
      }
    }
    expect(scaleOf('bipolar', 6).share).toMatchObject({ from: 2, to: 4 });
  });

  test("a survey's title is with its period, and stays text in the page's foot", async () => {
    const survey = { label: 'AY2026/Semester1-mid', title: 'Half "way" </style>' };
    const page = (await tallied(QUESTIONS, studentsOf('M1', ANSWERS), {}, survey)).html();
    expect(page).toContain(
      'Half &quot;way&quot; &lt;/style&gt;, AY2026/2027, Semester 1 · Confidential',
    );
    expect(page).toContain('content: "Half \\22 way\\22  \\3c /style\\3e , AY2026/2027');
    expect(page).not.toContain('-mid');
  });
});

describe('forms', () => {
  const QUESTIONS = [
    question('A', 'kit', { forms: ['lab'] }),
    question('A', 'aims'),
    question('A', 'site', { forms: ['online'] }),
    question('B', 'safe', { forms: ['lab'], about: 'lecturer' }),
    question('C', 'bench', { forms: ['lab'], type: 'text' }),
  ];
  const all = (answer, n = 5) => Array(n).fill(answer);
  const STUDENTS = [
    ...studentsOf('LAB1', { aims: all(4), kit: all(1) }),
    ...studentsOf('LAB2', { aims: all(2, 10), kit: all(4, 10) }),
    ...studentsOf('TALK', { aims: all(4), kit: all(5), bench: all('left over') }),
    ...studentsOf('TINY', { aims: all(5, 4), kit: all(5, 4) }),
    ...studentsOf('TINY', { kit: [5] }),
  ];
  const OFFERINGS = {
    LAB1: { forms: ['lab'], department: 'Science' },
    LAB2: { forms: ['lab'], department: 'Science' },
    TALK: { department: 'Arts' },
    TINY: { department: 'Arts' },
  };
  const tally = (students = STUDENTS) => tallied(QUESTIONS, students, OFFERINGS);

  test('a module has what it was asked, and an answer to anything else counts nowhere', async () => {
    const { rows, csv, text } = await tally();
    expect(rows('modulecode,fieldname,n,mean', 'summary')).toEqual([
      ...['LAB1,kit,5,1', 'LAB1,aims,5,4', 'LAB2,kit,10,4', 'LAB2,aims,10,2'],
      ...['TALK,aims,5,4', 'TINY,aims,,'],
    ]);
    expect([...new Set(rows('modulecode,kit,aims', 'responses'))]).toEqual([
      'LAB1,1,4',
      'LAB2,4,2',
      'TALK,,4',
      'TINY,,',
    ]);
    expect(csv('responses', { department: 'Arts' })).toContain('modulecode,aims,modulename');
    expect(rows('modulecode,comment', 'comments')).toEqual([]);
    expect(text({ module: ['TALK'] })).not.toMatch(/Is kit|Is site|Is bench|Withheld:/);
    expect(text()).not.toContain('Is site');
  });

  test('a lecturer who was asked about in no form has no rows', async () => {
    const { rows } = await tally(
      studentsOf('TALK', { aims: all(4) }, { taughtBy: { ann: 'Ann' } }),
    );
    expect(rows('fieldname', 'summary', {}, 'lecturer')).toEqual(['aims']);
    expect(rows('note', 'responses', {}, 'lecturer')).toEqual([]);
  });

  test("the college's mean beside a module's is of the same statements", async () => {
    const { text } = await tally();
    expect(text({ module: ['LAB1'] })).toMatch(
      /Is aims 4.00 \S+ 3.00 \+1.00 Above From .*, in the form &quot;lab&quot; Is kit 1.00 \S+ 3.00 −2.00 Below/,
    );
    expect(text({ module: ['TALK'] })).toMatch(/All statements 4.00 \S+ 3.00 \+1.00 Above/);
    expect(text()).toMatch(/All modules Rated on Is aims\..* LAB1 About LAB1 4.00 /);
    expect(text()).toMatch(/All modules Rated on Is aims\..* TALK About TALK 4.00 /);
  });

  test("a release holds its own modules' forms, and is drawn the same once stored", async () => {
    const { results, html } = await tally();
    const releaseOf = (choice) => releaseMaker(results, [])(audienceOf(results, choice));
    expect(JSON.stringify(releaseOf({ department: 'Arts' }))).not.toMatch(/kit|site|safe|bench/);
    expect(drawReport(releaseIn(storedReport(releaseOf({}))))).toBe(html());
  });

  test('--by department pools the released answers to each statement', async () => {
    const { rows, csv } = await tally();
    expect(rows('department,fieldname,n,mean,count5,low', 'summary', {}, 'department')).toEqual([
      ...['Arts,aims,5,4,0,4', 'Science,kit,15,3,0,', 'Science,aims,15,2.6667,0,'],
    ]);
    expect(() => csv('responses', {}, 'department')).toThrow('Only the summary');
  });
});
