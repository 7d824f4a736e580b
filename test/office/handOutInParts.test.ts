/** Who is handed what, and when: modules that finish apart, cross-listed classes and further surveys. */
import { eraseStudent } from '../../src/office/core/privacy/erase';
import { closePeriod, previewClosing } from '../../src/office/core/release/archive/close';
import { ANSWERS_CHANGED } from '../../src/office/core/release/answers';
import { noteFiles, readOutgoing } from '../../src/office/core/release/files';
import { publish, takeBack } from '../../src/office/core/release/publication/publish';
import { readPublished } from '../../src/office/core/release/publication/reading';
import { readPublication } from '../../src/office/core/release/publication/status';
import { withLecturerRenamed } from '../../src/office/core/release/rename';
import { audienceOf, everyAudience } from '../../src/office/core/results/audience';
import { emailOf, keyOf, question } from '../support/endedPeriod';
import { contextOn, inMemory, moduleOf, publishedTo, surveyOf } from './handedOut';
import { PERIOD, useOffice } from './support';

const QUESTIONS = [question('A', 'aims'), question('C', 'note', { type: 'text' })];
const MIDTERM = `${PERIOD}-midterm`;

const codesFor = async (context, name) =>
  (await publishedTo(context, name)).flatMap(({ modules }) => modules.map(({ code }) => code));

async function saveFiles(context) {
  const warnings = [];
  const outgoing = await readOutgoing({ ...context, onWarning: (w) => warnings.push(w) });
  await noteFiles(context, outgoing, everyAudience(outgoing.results));
  return warnings;
}

/** A has finished by the 10th, and B by the 20th. */
const inTwoParts = () => ({
  ...surveyOf(QUESTIONS),
  ...moduleOf('A', 'ann', { head: 'hal', answers: { aims: 2, note: 'On A' } }),
  ...moduleOf('B', 'ann', { head: 'hal', closes: 17, answers: { aims: 4, note: 'On B' } }),
});

describe('a survey whose modules finish apart', () => {
  let database;
  beforeEach(() => void (database = inMemory(inTwoParts())));
  const on = (day, more?) => contextOn(database, day, more);
  const answer = (path, value) => database.update({ [`Survey/${PERIOD}/${path}`]: value });

  test('is published in parts, and its status says when there is more', async () => {
    const cache = new Map();
    const { waiting } = await publish(on(10, { cache }));
    expect(waiting).toMatch(/not finished: 1 module \(B\).*from 19 November 2026/);
    const [release] = await publishedTo(on(10), 'hal');
    expect(release).toMatchObject({ phase: 'final', waiting: ['B'], modules: [{ code: 'A' }] });
    expect(release.means.aboutModule[0].overall).toMatchObject({ n: 2, mean: 2 });
    expect(await readPublication(on(18))).toMatchObject({ waiting: ['B'], moreIsReady: false });
    expect(await readPublication(on(20))).toMatchObject({ ready: ['B'], moreIsReady: true });

    // Neither a new question nor a late answer changes A, and the kept pass lacks that answer.
    await database.update(surveyOf([question('A', 'first'), ...QUESTIONS]));
    await answer('b1/B/aims', 5);
    expect(await publish(on(20, { cache }))).toMatchObject({
      answersChanged: false,
      waiting: null,
    });
    expect((await publishedTo(on(20), 'ann'))[0].modules[1].feedback.means[0].overall.mean).toBe(
      4.5,
    );
    expect(await readPublication(on(20))).toMatchObject({ isPartial: false, moreIsReady: false });
  });

  describe.each([
    ['published', publish],
    ['saved as files', saveFiles],
    ['taken back', (context) => publish(context).then(() => takeBack(context))],
  ])('once a part was %s', (_, handOut) => {
    test.each([
      ['a1/A/aims', 5],
      ['a1/A/note', 'Second thoughts'],
    ])('a change to %s is warned of, also after closing', async (path, value) => {
      await handOut(on(10));
      await answer(path, value);
      expect(await saveFiles(on(11))).toEqual([ANSWERS_CHANGED]);
      await expect(publish(on(11))).rejects.toThrow(ANSWERS_CHANGED);
      await closePeriod(on(20), PERIOD);
      await expect(publish(on(20))).rejects.toThrow(ANSWERS_CHANGED);
      await publish(on(20), { allowChangedFigures: true });
      expect(await saveFiles(on(20))).toEqual([]);
    });
  });

  test("an erasure takes the student's words from a published part, and leaves the other's", async () => {
    await answer('a1/A/note', 'From Pat');
    await publish(on(10));
    await eraseStudent(on(10), emailOf('a1'));
    const [{ modules }] = await publishedTo(on(10), 'ann');
    expect(modules[0].feedback).toMatchObject({ responses: 2, comments: [['On A']] });
  });

  test("a lecturer's new address and a closing are no change to a published part", async () => {
    await publish(on(10));
    await withLecturerRenamed(on(10), emailOf('ann'), emailOf('amy'), async () => {
      const records = JSON.stringify(await database.read(`Survey/${PERIOD}`));
      await answer('', JSON.parse(records.replaceAll(keyOf('ann'), keyOf('amy'))));
    });
    expect((await previewClosing(on(20))).warnings.join()).toContain('1 module (B). Publish again');
    await closePeriod(on(20), PERIOD);
    await publish(on(20));
    expect(await codesFor(on(20), 'amy')).toEqual(['A', 'B']);
  });

  test('a module that takes answers again is withdrawn, and is still compared when it returns', async () => {
    await publish(on(20));
    await database.update(moduleOf('B', 'ann', { closes: 25, answers: { aims: 5 } }));
    expect((await publish(on(20))).warnings.join()).toContain(
      'withdrawn until the next publication: B',
    );
    expect(await codesFor(on(20), 'ann')).toEqual(['A']);
    await expect(publish(on(28))).rejects.toThrow(ANSWERS_CHANGED);
  });

  test('nothing is published while only modules with no students have finished', async () => {
    await database.update(moduleOf('A', 'ann', { closes: 17 }));
    await expect(publish(on(10))).rejects.toThrow('that has students has finished');
  });
});

test("a cross-listed class goes to each code's head, and keeps its comments through an erasure", async () => {
  const database = inMemory({
    ...surveyOf(QUESTIONS),
    ...moduleOf('A', 'ann', { head: 'hal' }),
    ...moduleOf('X', 'ann', { head: 'ida', sameAs: 'A', answers: { note: 'Under X' } }),
    [`Survey/${PERIOD}/x1/X`]: { modulecode: 'X', submitted: true, note: 'From Pat' },
  });
  const context = contextOn(database, 10);
  await publish(context);
  const { results } = await readOutgoing(context);
  expect(audienceOf(results, { module: ['x', 'A'] }).modules).toMatchObject([{ code: 'A' }]);
  await eraseStudent(context, emailOf('x1'));
  for (const head of ['hal', 'ida']) {
    const [{ modules }] = await publishedTo(context, head);
    expect(modules).toMatchObject([
      { codes: ['A', 'X'], feedback: { responses: 4, comments: [['Under X']] } },
    ]);
  }
  await database.update({ [`Offering/${PERIOD}/X/sameAs`]: null });
  expect(await readPublication(context)).toMatchObject({ teachingChanged: true });
});

describe('a comparison', () => {
  const EARLIER = 'AY2025/Semester2';
  /** Publishes each survey in turn, and gives the trend in the last. */
  async function trendOf(...surveys) {
    const database = inMemory({});
    let context;
    for (const {
      label,
      questions = QUESTIONS,
      formative = false,
      settings,
      ...module
    } of surveys) {
      await database.update({
        ...surveyOf(questions, label),
        ...moduleOf('A', 'ann', module, label),
        [`SurveyInfo/${label}`]: { formative },
      });
      context = contextOn(database, 10, { label });
      await publish({ ...context, settings: { ...context.settings, ...settings } });
    }
    return (await publishedTo(context, 'ann'))[0].modules[0].feedback.earlier;
  }

  test('has only what the module was asked, in the same words, type and options', async () => {
    const options = ['Low', 'Right', 'High'];
    const same = (fieldname, forms) => question('A', fieldname, { description: 'Safe', forms });
    const answers = { aims: 1, pace: 2, load: 3, field: 4, lab: 5, kit: 1 };
    const asked = (pace, load) => [
      same('field', ['field']),
      question('A', 'aims'),
      question('A', 'pace', { options, ...pace }),
      question('A', 'load', { options, ...load }),
      same('lab', ['lab']),
      question('A', 'kit', { forms: ['lab'] }),
    ];
    const [{ counts }] = await trendOf(
      { label: EARLIER, questions: asked(), forms: ['field'], answers },
      {
        label: PERIOD,
        questions: asked({ type: 'bipolar' }, { options: options.toReversed() }),
        forms: ['lab'],
        answers,
      },
    );
    expect(counts).toEqual([[2, 0, 0, 0, 0], null, null, [0, 0, 0, 2, 0], null]);
  });

  test("has nothing that was rated on the college's earlier scale", async () => {
    const settings = { scale: ['Awful', 'Poor', 'So-so', 'Good', 'Great'] };
    expect(await trendOf({ label: EARLIER, settings }, { label: PERIOD })).toEqual([]);
  });

  test.each([
    [{ label: PERIOD }, {}, [EARLIER]],
    [{ label: MIDTERM }, {}, [`${EARLIER}-midterm`]],
    [{ label: MIDTERM }, { formative: true }, []],
    [{ label: MIDTERM, formative: true }, {}, []],
  ])('of %j, after a midterm %j, is with %j', async (now, midterm, labels) => {
    const earlier = await trendOf(
      { label: EARLIER },
      { label: `${EARLIER}-midterm`, ...midterm },
      now,
    );
    expect(earlier.map(({ label }) => label)).toEqual(labels);
  });
});

describe('a formative survey', () => {
  const withMidterm = () =>
    Object.assign(
      { [`SurveyInfo/${MIDTERM}`]: { title: 'How is it going?', formative: true } },
      ...[PERIOD, MIDTERM].flatMap((label) => [
        surveyOf(QUESTIONS, label),
        ...['A', 'B', 'C', 'D'].map((code) =>
          moduleOf(code, code.toLowerCase(), { head: 'hal' }, label),
        ),
      ]),
    );

  test("goes to its lecturers beside the main survey, without the college's means", async () => {
    const database = inMemory(withMidterm());
    for (const label of [MIDTERM, PERIOD]) await publish(contextOn(database, 10, { label }));
    const seen = await readPublished(database, emailOf('a'));
    expect(
      seen.map(({ title, reports }) => [title, reports[0].html.includes('Against college')]),
    ).toEqual([
      [undefined, true],
      ['How is it going?', false],
    ]);
    expect(await readPublished(database, emailOf('hal'))).toMatchObject([{ label: PERIOD }]);
  });

  describe('on the command line', () => {
    const office = useOffice();
    const midterm = ['--survey', 'midterm'];

    test('has no report for a department, and is closed by its name', async () => {
      await office.put('', await inMemory(withMidterm()).read(''));
      const { out } = await office.succeed('report', '--all', '--out', 'all', ...midterm);
      expect(out).toContain('reports for 4 lecturers.');
      for (const flags of [
        ['--department', 'Of hal'],
        ['--by', 'department'],
      ]) {
        expect(
          await office.fail('export', 'summary', '--out', 'a.csv', ...flags, ...midterm),
        ).toContain('is formative');
      }
      expect(await office.fail('archive', '--confirm', 'midterm')).toContain('Nothing was erased');
      expect((await office.succeed('archive', '--confirm', PERIOD)).out).toContain(
        `names remain in ${PERIOD} (midterm)`,
      );
      expect(
        (await office.succeed('archive', '--confirm', 'midterm', ...midterm)).out,
      ).not.toContain('remain');
      expect((await office.succeed('publish', ...midterm)).out).toContain('to 4 lecturers, who');
      expect(await office.get('Survey')).toBeNull();
    });
  });
});

describe('the commands, while a module is open', () => {
  const office = useOffice();

  test('give the finished modules as final, and name the rest', async () => {
    await office.put('', await inMemory(inTwoParts()).read(''));
    office.write('survey.settings.json', JSON.stringify({ minResponses: 2 }));
    async function exported(...flags) {
      const { err } = await office.succeed('export', 'summary', '--out', 'a.csv', ...flags);
      return [err, ...office.readCsv('a.csv').map(({ modulecode, note }) => modulecode + note)];
    }
    expect(await exported()).toEqual([expect.stringContaining('1 module (B)'), 'A']);
    expect((await exported('--allow-open')).join()).toMatch(/Aprovisional.*Bprovisional/);
    expect(await office.fail('report', '--module', 'b', '--out', 'b.html')).toContain(
      '"b" has not finished',
    );
    await office.succeed('report', '--lecturer', emailOf('ann'), '--out', 'ann.html');
    expect(office.read('ann.html')).toContain('in no figure: B');
    expect(office.read('ann.html')).not.toMatch(/On B|Provisional/);
    expect((await office.succeed('publish')).out).toMatch(/Published 1 module of.*\(B\)/s);
    await office.put(`Offering/${PERIOD}/B/dates`, null);
    expect((await office.succeed('status')).out).toContain('1 module (B). Publish again');
  });
});
