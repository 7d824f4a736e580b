import { takesDigits } from './optionLayout';

const counting = (first, length) => Array.from({ length }, (_, index) => String(first + index));

it.each([
  [['Yes', 'No'], true],
  [counting(1, 9), true],
  [['1 (poor)', '2', 'Good'], true],
  [counting(1, 10), false],
  [counting(0, 5), false],
  [['None', '1 to 2 hours', '3 or more'], false],
])('lets a digit choose among %j: %s', (options, expected) => {
  expect(takesDigits(options)).toBe(expected);
});
