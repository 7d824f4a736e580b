/** What the student's page makes of entries that name a lecturer whose address has changed since. */
import { readdressed, wordingOf } from './placement';
import type { Question } from './questionnaire';
import { readRecord } from './record';
import { ignoreSkipped } from './values';
import { judge } from './verdict';
import { answerChanges } from './writes';

const question: Question = {
  ...{ key: 'k', fieldname: 'advice', section: 'A', item: '1', description: 'Any advice?' },
  ...{ type: 'text', about: 'lecturer' },
};
const questions = [question];
const wording = wordingOf(question, questions);
const common = { id: '1', at: 9, label: 'AY2026/Semester1' };
const answer = {
  ...common,
  kind: 'answer' as const,
  module: 'M1',
  field: 'aboutLecturer/old/advice',
  value: 'Speak up',
  question: wording,
  seen: [],
};

const recordWith = (fields = {}) =>
  readRecord(
    {
      key: 'M1',
      value: { modulecode: 'M1', taughtBy: { new: 'Li' }, _renamed: { old: 'new' }, ...fields },
    },
    ignoreSkipped,
  );

test('a waiting answer goes to the new address', () => {
  expect(judge(answer, { records: [recordWith()], questions })).toBeNull();
  expect(readdressed(answer, recordWith()).field).toBe('aboutLecturer/new/advice');
});

test('a waiting submission has seen that lecturer', () => {
  const seen = { questions: [wording], lecturers: { M1: ['old'] } };
  const submission = {
    ...common,
    kind: 'submission' as const,
    modules: ['M1'],
    updateddate: '',
    seen,
  };
  expect(judge(submission, { records: [recordWith()], questions })).toBeNull();
});

test('a comment that arrived under the old address is the version that the next one replaces', () => {
  const record = recordWith({
    aboutLecturer: { old: { advice: 'Speak' } },
    editedAt: { aboutLecturer: { old: { advice: 5 } } },
  });
  expect(answerChanges(readdressed(answer, record), record, question, 'q17')).toMatchObject({
    'M1/aboutLecturer/new/advice': 'Speak up',
    'M1/_basis': { field: 'aboutLecturer/old/advice', replaces: 5 },
  });
});

test('an old address that teaches the student again is another person', () => {
  const record = recordWith({ taughtBy: { new: 'Li', old: 'Bo' } });
  expect(readdressed(answer, record)).toBe(answer);
});
