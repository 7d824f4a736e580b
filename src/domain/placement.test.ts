import { fold, partsOf, refuse, shareSlot } from './entry';
import { placed, wordingOf } from './placement';

const plain = { key: '0', section: 'A', description: 'Pace', fieldname: 'q1' };
const scaled = { ...plain, options: ['Slow', 'Fast'] };
const common = { id: 'a', at: 1, label: 'AY2026/Semester1' };
const old = { ...common, kind: 'answer', module: 'M', field: 'q1', value: 2 };

it.each([
  ['the five-point scale', plain, old],
  ['options', scaled, null],
  ['a form that its module lacks', { ...plain, forms: ['lab'] }, null],
])('places an answer that names no question, in a field with %s', (_, question, expected) => {
  expect(placed(old, [question])).toBe(expected);
});

it('does not let an answer on a new scale replace the refused one on the old', () => {
  const [first, second] = [plain, scaled].map((q) => ({ ...old, question: wordingOf(q, [q]) }));
  expect(shareSlot(first, second)).toBe(false);
});

it('replaces a submission by its parts, in a tab that still has the whole', () => {
  const whole = { ...common, kind: 'submission', modules: ['A', 'B', 'C'] };
  const parts = partsOf(whole);
  const left = fold([...parts, refuse(parts[1], 'moduleClosed'), whole]);
  expect(left.map(({ modules, refusal }) => [...modules, refusal])).toEqual([
    ['A', undefined],
    ['B', 'moduleClosed'],
    ['C', undefined],
  ]);
});
