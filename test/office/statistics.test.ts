import fc from 'fast-check';
import { formatDifference, formatMean, standing } from '../../src/office/core/report/means';
import { tInterval } from '../../src/office/core/results/interval';
import {
  countRatings,
  estimateFrom,
  sumsOf,
  statisticsOf,
} from '../../src/office/core/results/statistics';
import { percent, rounded } from '../../src/office/text/words';

test('statistics from counts equal those from the ratings themselves', () => {
  const ratings = fc.array(fc.integer({ min: 1, max: 5 }), { minLength: 2, maxLength: 40 });
  const agrees = (given) => {
    const n = given.length;
    const sorted = given.toSorted();
    const mean = given.reduce((a, b) => a + b) / n;
    const rows = given.map((rating) => [rating]);
    const { low, high } = estimateFrom([sumsOf({ rows, columns: [0] })]).interval;
    expect(statisticsOf(countRatings([0, ...given], 5))).toEqual({
      n,
      mean,
      interval: { low: expect.closeTo(low, 9), high: expect.closeTo(high, 9) },
      median: (sorted[(n - 1) >> 1] + sorted[n >> 1]) / 2,
      sd: expect.closeTo(Math.sqrt(given.reduce((s, x) => s + (x - mean) ** 2, 0) / (n - 1)), 9),
    });
  };
  fc.assert(fc.property(ratings, agrees), { seed: 1 });
});

test('too few ratings give no figure rather than a false one', () => {
  expect(statisticsOf([0, 0, 0, 0, 0])).toEqual({
    n: 0,
    mean: null,
    interval: null,
    median: null,
    sd: null,
  });
  expect(statisticsOf([0, 0, 0, 1, 0])).toEqual({
    n: 1,
    mean: 4,
    interval: null,
    median: 4,
    sd: null,
  });
});

test.each([
  [0, '0%'],
  [1, '1%'],
  [666, '67%'],
  [999, '99%'],
  [1000, '100%'],
])('%d of 1000 is %s', (part, text) => expect(percent(part, 1000)).toBe(text));

test.each([
  [121 / 40, '3.03'],
  [167 / 40, '4.18'],
  [137 / 40, '3.43'],
  [3.0249, '3.02'],
])('a mean of %d is printed as %s', (mean, text) => expect(formatMean(mean)).toBe(text));

test('every mean is rounded as whole-number arithmetic would round it', () => {
  for (const n of [...Array.from({ length: 200 }, (_, i) => i + 1), 800, 4000]) {
    for (const scale of [100, 10_000]) {
      const totals = Array.from({ length: 4 * n + 1 }, (_, i) => n + i);
      const exact = (total) => Math.floor((2 * total * scale + n) / (2 * n)) / scale;
      expect(
        totals.filter((total) => rounded(total / n, Math.log10(scale)) !== exact(total)),
      ).toEqual([]);
    }
  }
});

test.each([
  [2, 12.7062],
  [5, 2.7764],
  [31, 2.0423],
  [121, 1.9799],
  [120_000, 1.96],
])('the interval of %d responses is %d standard errors each way', (n, t) => {
  expect(tInterval(0, 1, n)).toEqual({ low: expect.closeTo(-t, 4), high: expect.closeTo(t, 4) });
});

test('asking the same thing 16 times does not narrow the interval', () => {
  const rows = [2, 3, 4, 5, 5].map((rating) => Array(16).fill(rating));
  const { low, high } = estimateFrom([sumsOf({ rows, columns: [...rows[0].keys()] })]).interval;
  expect([low, high]).toEqual([expect.closeTo(2.1811, 4), expect.closeTo(5.4189, 4)]);
});

test.each([
  [3.01, 4, 'Above'],
  [3.004, 4, 'Within margin'],
  [2, 3, 'Within margin'],
  [2, 2.99, 'Below'],
])('an interval of %d to %d against a college mean of 3 is "%s"', (low, high, words) => {
  const own = { mean: (low + high) / 2, interval: { low, high } };
  expect(standing(own, { mean: 3, interval: null })).toBe(words);
});

test('a difference agrees with the printed means', () => {
  expect(formatDifference(3.004, 3.006)).toBe('−0.01');
  expect(formatDifference(3.001, 3.004)).toBe('0.00');
});
