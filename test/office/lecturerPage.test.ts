/** What a lecturer's first screen says, and that it says nothing which could be chance. */
import { wayOfChange } from '../../src/office/core/report/change';
import { batteriesOf } from '../../src/office/core/results/batteries';
import { formOf } from '../../src/office/core/results/form';
import { standoutsOf } from '../../src/office/core/results/standouts';
import { estimateFrom, sumsOf, withLeastMargin } from '../../src/office/core/results/statistics';
import { DEFAULT_SETTINGS } from '../../src/domain/settings';
import { studentsOf, tallied } from './tallying';

const question = (fieldname, more = {}) => ({
  ...{ fieldname, description: `Is ${fieldname}`, section: 'A', type: 'rating' },
  ...more,
});

describe('in simulated classes', () => {
  const CLASSES = 400;
  const columns = Array.from({ length: 16 }, (_, place) => place);
  const form = formOf(
    columns.map((place) => question(`q${place}`)),
    [],
  );
  const batteries = batteriesOf(form, DEFAULT_SETTINGS.scale);
  let state;
  beforeEach(() => (state = 12_345));
  const random = () => (state = (state * 48_271) % (2 ** 31 - 1)) / (2 ** 31 - 1);
  const noise = (spread) => (random() - random()) * spread;

  /** Each student has a mood, which moves all of their ratings. */
  const classOf = (size, levelOf = () => 4) =>
    Array.from({ length: size }, () => {
      const mood = noise(1.6);
      const rating = (place) => Math.round(levelOf(place) + mood + noise(1.4));
      return columns.map((place) => Math.min(5, Math.max(1, rating(place))));
    });
  const shareOf = (happens) =>
    Array.from({ length: CLASSES }, happens).filter(Boolean).length / CLASSES;
  const named = (rows) => standoutsOf(form, batteries, rows);
  const meanOf = (rows) => withLeastMargin(estimateFrom([sumsOf({ rows, columns })]));

  test.each([6, 25, 100])('of %i, equal statements are seldom named', (size) => {
    expect(shareOf(() => named(classOf(size)).size > 0)).toBeLessThan(0.07);
  });

  test('a weak statement is found, and does not make the others strong', () => {
    const weak = (size) => named(classOf(size, (place) => (place < 3 ? 3.2 : 4)));
    expect(shareOf(() => weak(25).get(0) === 'low')).toBeGreaterThan(0.9);
    expect(shareOf(() => [...weak(100).values()].includes('high'))).toBeLessThan(0.07);
  });

  test.each([
    [6, 40],
    [30, 30],
  ])('two of %i and %i from the same students seldom show a change', (now, then) => {
    const changes = () => wayOfChange(meanOf(classOf(now)), meanOf(classOf(then))) !== 'level';
    expect(shareOf(changes)).toBeLessThan(0.025);
  });

  test('a fall of most of a point is found', () => {
    const way = () => wayOfChange(meanOf(classOf(30, () => 3.2)), meanOf(classOf(30)));
    expect(shareOf(() => way() === 'down')).toBeGreaterThan(0.9);
  });
});

describe('the first screen', () => {
  const taughtBy = { 'ann@college,example': 'Dr Ann' };
  const all = (rating, size = 8) => Array(size).fill(rating);
  async function pageOf(questions, ...students) {
    const { html, text } = await tallied(questions, students.flat());
    const choice = { lecturer: 'ann@college.example' };
    return { html: html(choice), text: text(choice) };
  }

  test('has the rating and what stands out, before the statements and the method', async () => {
    const questions = [...['clear', 'fair', 'fun', 'quick'].map((name) => question(name))];
    questions.push(question('dull', { reversed: true }));
    const answers = { clear: all(5), fair: all(4), fun: all(4), quick: all(4), dull: all(4) };
    const { text } = await pageOf(questions, studentsOf('M1', answers, { taughtBy }));
    expect(text).toContain(
      '8 of 8 students submitted (100%). The module 3.80 out of 5 From 8 students Strongest Is clear 5.00, agreeing 100% Most worth attention Is dull 4.00, lower is better',
    );
    expect(text).toMatch(/Most worth attention.*Statements on M1.*How these figures are made/);
  });

  test('names no statement where a few students differ', async () => {
    const answers = { clear: [5, 5, 4, 3, 5], fair: [4, 5, 4, 4, 3] };
    const questions = [question('clear'), question('fair')];
    const { text } = await pageOf(questions, studentsOf('M1', answers, { taughtBy }));
    expect(text).toContain('No statement is clearly above or below the others.');
  });

  test('names a question whose middle is best only if the class is well off it', async () => {
    const options = ['Too low', 'Low', 'Right', 'High', 'Too high'];
    const questions = ['load', 'pace'].map((name) => question(name, { type: 'bipolar', options }));
    const answers = { load: all(4, 100), pace: [...all(3, 80), ...all(4, 20)] };
    const { text } = await pageOf(questions, studentsOf('M1', answers, { taughtBy }));
    expect(text).toContain('Most worth attention Is load Towards “Too high” Statements');
  });

  test('has a line for each of several modules, a withheld one too', async () => {
    const { text } = await pageOf(
      [question('clear'), question('fair')],
      studentsOf('M1', { clear: all(4) }, { taughtBy }),
      studentsOf('M2', { clear: all(2, 3) }, { taughtBy }),
      studentsOf('M3', { clear: all(5), fair: all(3) }, { taughtBy }),
    );
    expect(text).toContain(
      'The module M1 4.00 8 students M2 Withheld M3 4.00 8 students Strongest: Is clear Look at: Is fair',
    );
    expect(text).not.toContain('2.00');
  });

  test("keeps every one of a college's and its students' words as text", async () => {
    const markup = '"><u>';
    const own = { options: [markup, 'b', `c${markup}`], description: markup, section: markup };
    const questions = [
      question('a', { ...own, notApplicable: true, notApplicableLabel: markup }),
      question('b', { ...own, notApplicable: true, notApplicableLabel: markup }),
      question('c', { ...own, type: 'bipolar' }),
      question('d', { ...own, options: undefined, item: markup }),
      question('e', { ...own, options: undefined, item: markup }),
      question('f', { type: 'text', description: markup }),
    ];
    const answers = { a: all(1), b: all(-1), c: all(1), d: all(5), e: all(1), f: all(markup) };
    const { html } = await pageOf(questions, studentsOf('M1', answers, { taughtBy }));
    expect(html).toContain('&quot;&gt;&lt;u&gt;');
    expect(html).not.toContain('<u>');
  });
});
