import { groupBySection } from './questionnaire';
import { readQuestions, readSections } from './readQuestionnaire';
import { unrated } from './record';

const children = (...values) => values.map((value, index) => ({ key: String(index), value }));
const rating = { section: 'A', item: 1, description: 'Good.', fieldname: 'q1' };

it.each([
  ['a string', 'no description'],
  [{ ...rating, description: { en: 'Good.' } }, 'no description'],
  [{ ...rating, fieldname: 'q17' }, 'one of q1 to q16'],
  [{ ...rating, fieldname: 'q2/x' }, 'cannot be a fieldname'],
  [{ ...rating, section: 'G', fieldname: 'submitted' }, 'cannot be a fieldname'],
  [{ ...rating, fieldname: 'q2', type: 'slider' }, 'its type, "slider", is not one'],
  [rating, 'another question has the fieldname'],
])('skips the question %j, and keeps the rest', (value, problem) => {
  const skipped = jest.fn();
  expect(readQuestions(children(rating, value), skipped)).toMatchObject([{ key: '0', item: '1' }]);
  expect(skipped.mock.calls).toEqual([[expect.stringContaining(problem)]]);
});

it('orders groups by section, drops empty ones, and puts strays last', () => {
  const sections = readSections(children({ id: 'B' }, { id: 'C' }, { id: 'A' }, {}), jest.fn());
  const questions = ['Z', 'A', 'B'].map((section) => ({ section }));
  expect(groupBySection(questions, sections).map(({ section }) => section.id)).toEqual([
    'B',
    'A',
    'Z',
  ]);
});

it('counts only ratings above 0, and never text', () => {
  const questions = ['q1', 'q2', 'q3', 'q4'].map((fieldname) => ({ section: 'A', fieldname }));
  questions.push({ section: 'G', fieldname: 'q5' });
  const gaps = unrated(questions, { q1: 5, q2: 0, q3: '4' });
  expect(gaps.map(({ fieldname }) => fieldname)).toEqual(['q2', 'q3', 'q4']);
});
