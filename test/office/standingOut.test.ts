/** How often a head's list names a module, in simulated departments whose true ratings are known. */
import { standingsOf } from '../../src/office/core/report/overview/standings';
import { estimateFrom, sumsOf, withLeastMargin } from '../../src/office/core/results/statistics';

const options = ['1', '2', '3', '4', '5'];
const STATEMENTS = [0, 1, 2, 3];

/** Lehmer's generator. */
function seeded(seed: number) {
  return () => (seed = (seed * 48_271) % (2 ** 31 - 1)) / (2 ** 31 - 1);
}

/** As real ratings do, they crowd the top of the scale, and one student's go together. */
function classOf(random, size: number, shift = 0) {
  return Array.from({ length: size }, () => {
    const mood = 5 + shift + Math.log(random());
    return STATEMENTS.map(() => Math.min(5, Math.max(1, Math.round(mood + 2 * random() - 1))));
  });
}

const estimate = (rows) => withLeastMargin(estimateFrom([sumsOf({ rows, columns: STATEMENTS })]));

/** Classes of 5 to 80, most of them small. The first may be another. */
function department(random, modules: number, first?) {
  const classes = Array.from({ length: modules }, () =>
    classOf(random, Math.round(5 * 16 ** random())),
  );
  if (first) classes[0] = first;
  const reference = estimate(classes.flat()).mean;
  return classes.map((rows) => ({ estimate: estimate(rows), reference, options }));
}

const isNamed = (way) => way !== 'level';
const isOutsideMargin = ({ estimate: { interval }, reference }) =>
  interval.low > reference || interval.high < reference;

test('of 200 equal modules, the list seldom names any, where their own margins would name fifteen', () => {
  const random = seeded(1);
  const runs = Array.from({ length: 300 }, () => department(random, 200));
  // The manual gives these figures.
  expect(runs.filter((run) => standingsOf(run).some(isNamed)).length).toBe(3);
  expect(Math.round(runs.flat().filter(isOutsideMargin).length / runs.length)).toBe(15);
});

test.each([5, 30])('nor does it of %i', (modules) => {
  const random = seeded(modules);
  const runs = Array.from({ length: 200 }, () => department(random, modules));
  expect(runs.filter((run) => standingsOf(run).some(isNamed)).length).toBeLessThan(200 / 20);
});

test('among 200, it finds a class of 40 whose students are one point less content, every time', () => {
  const random = seeded(2);
  const ways = Array.from(
    { length: 40 },
    () => standingsOf(department(random, 200, classOf(random, 40, -1)))[0],
  );
  expect(ways.filter((way) => way === 'down').length).toBe(40);
});

test('it names neither five students who happen to agree, nor a huge class that differs by little', () => {
  const usual = department(seeded(3), 20);
  const { reference } = usual[0];
  const wayOf = (n, gap, margin) => {
    const mean = reference + gap;
    const interval = { low: mean - margin, high: mean + margin };
    return standingsOf([{ estimate: { n, mean, interval }, reference, options }, ...usual])[0];
  };
  expect([wayOf(5, 0.8, 0.1), wayOf(50, 0.8, 0.1)]).toEqual(['level', 'up']);
  expect([wayOf(5000, -0.15, 0.03), wayOf(5000, -0.25, 0.03)]).toEqual(['level', 'down']);
});
