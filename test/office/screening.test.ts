import { eraseStudent } from '../../src/office/core/privacy/erase';
import { listComments } from '../../src/office/core/results/screening/comments';
import { decide } from '../../src/office/core/results/screening/decisions';
import { flagsIn } from '../../src/office/core/results/screening/flags';
import { indexNames } from '../../src/office/core/results/screening/names';
import { decideComment, showComment } from '../../src/office/web/worker/tasks/comments';
import { emailOf, keyOf, PHONE_COMMENT } from '../support/endedPeriod';
import { intercepted, useEndedPeriod, WRITES } from './ending';
import { PERIOD } from './support';

const office = useEndedPeriod();

const filesWith = (files, text) => Object.keys(files).filter((name) => files[name].includes(text));

describe('the list of comments', () => {
  test('has the flagged first, each text once in its place, and nothing of an author', async () => {
    await office.put(`Survey/${PERIOD}/pupil3/M2/note`, 'Write to someone@mail.example');
    const comments = await listComments(office.context());
    expect(comments.slice(0, 3).map(({ text, flags }) => [text, flags])).toEqual([
      [PHONE_COMMENT, [{ kind: 'phone', start: 11, end: 23 }]],
      ['Write to someone@mail.example', [{ kind: 'email', start: 9, end: 29 }]],
      ['Note 1 on M1', []],
    ]);
    const advice = comments.filter(({ text }) => text === 'Speak up');
    expect(advice.map((c) => `${c.moduleCode} ${c.lecturer}`)).toEqual([
      'M1 Dr ann',
      'M1 Dr bo',
      'M2 Dr cy',
    ]);
    expect(JSON.stringify(comments)).not.toMatch(/pupil|10:11:12|Note 11|on M3/);
  });

  test('keeps the id under which decisions are stored', async () => {
    const [first] = await listComments(office.context());
    expect(first.id).toBe('c379499957a18185d9ebf63de379957dce90a555dd2ec8430f2acc744b004c5f');
  });
});

describe('a decision', () => {
  test('reaches every export and report, and changes no figure and no record', async () => {
    const [before, records] = [await office.outputs(), await office.get('Survey')];
    expect(filesWith(before, 'Note 7 on M1')).toContain('lecturer-bo@college.example.html');
    await office.decideOn(PHONE_COMMENT, { decision: 'redact', text: 'Call me on [removed]' });
    await office.decideOn('Note 7 on M1', { decision: 'withhold' });
    await office.decideOn('Note 1 on M1', { decision: 'keep' });

    const after = await office.outputs();
    expect(filesWith(after, '900123')).toEqual([]);
    expect(filesWith(after, 'Note 7 on M1')).toEqual([]);
    expect(filesWith(after, 'Call me on [removed]')).toEqual(filesWith(before, PHONE_COMMENT));
    expect(filesWith(after, 'Note 1 on M1')).toEqual(filesWith(before, 'Note 1 on M1'));
    expect(office.readCsv('out/comments.csv')[0].comment).toBe('Call me on [removed]');
    for (const name of Object.keys(before).filter((name) => /^(summary|responses)/.test(name))) {
      expect(after[name]).toBe(before[name]);
    }
    expect(await office.get('Survey')).toEqual(records);
  });

  test('about one lecturer leaves the same words about another', async () => {
    await office.decideOn('Speak up', { decision: 'withhold' });
    const shown = filesWith(await office.outputs(), 'Speak up');
    expect(shown).not.toContain('lecturer-ann@college.example.html');
    expect(shown).toContain('lecturer-bo@college.example.html');
  });

  test('can be undone, and is logged without any text', async () => {
    const before = await office.outputs();
    await office.decideOn(PHONE_COMMENT, { decision: 'redact', text: ' Ring me ' });
    const [{ text, decision }] = await listComments(office.context());
    expect([text, decision]).toEqual([PHONE_COMMENT, { decision: 'redact', text: 'Ring me' }]);
    await office.decideOn(PHONE_COMMENT, null);
    expect(await office.outputs()).toEqual(before);
    const log = JSON.stringify(await office.get('Log'));
    expect(log).toContain('Redacted a comment');
    expect(log).not.toContain('Ring');
  });

  test('that is malformed is refused, and if stored hides its comment', async () => {
    const [{ id }] = await listComments(office.context());
    const redact = (text) => decide(office.context(), id, { decision: 'redact', text }, null);
    await expect(redact(' ')).rejects.toThrow('cannot be empty');
    await expect(redact('x'.repeat(5001))).rejects.toThrow('at most 5,000');
    await expect(decide(office.context(), '', null, null)).rejects.toThrow('not the id');
    await office.put(`Screening/${PERIOD}/${id}`, { decision: 'redact' });
    expect(filesWith(await office.outputs(), '900123')).toEqual([]);
  });
});

describe('two officers who decide one comment', () => {
  const [KEEP, WITHHOLD] = [{ decision: 'keep' }, { decision: 'withhold' }];
  const stored = async () => Object.values(await office.get(`Screening/${PERIOD}`));

  test('cannot both succeed, however late the first decision arrives', async () => {
    const [{ id }] = await listComments(office.context());
    const colleague = (path) =>
      path.startsWith?.('Screening') && office.decideOn(PHONE_COMMENT, WITHHOLD);
    const overtaken = intercepted(office.context(), WRITES, colleague);
    await expect(decide(overtaken, id, KEEP, null)).rejects.toThrow('Another officer has just');
    expect(await stored()).toEqual([WITHHOLD]);
  });

  test('may agree, and may overrule a decision that they have seen', async () => {
    const [{ id }] = await listComments(office.context());
    await decide(office.context(), id, WITHHOLD, null);
    await decide(office.context(), id, WITHHOLD, null);
    await decide(office.context(), id, KEEP, WITHHOLD);
    expect(await stored()).toEqual([KEEP]);
  });
});

test('the page is given no comment after the last decision, until it asks for a decided one', async () => {
  const next = (reread) =>
    showComment(office.context(), { search: 'ring me', index: 0, undecided: true }, reread);
  await decideComment(office.context(), (await next(true)).comment, { decision: 'withhold' });
  expect(await next(false)).toMatchObject({ comment: undefined, found: 1 });
  const { comment } = await showComment(office.context(), { search: 'ring me', index: 0 });
  expect(comment.decision).toEqual({ decision: 'withhold' });
});

test('an open page cannot redact the comment of a student who has been erased', async () => {
  const { comment } = await showComment(office.context(), { search: 'ring me', index: 0 }, true);
  await eraseStudent(office.context(), emailOf('pupil0'));
  const redaction = { decision: 'redact', text: 'Ring me on [removed]' };
  await expect(decideComment(office.context(), comment, redaction)).rejects.toThrow('removed');
  expect(JSON.stringify(await office.get(''))).not.toContain('Ring me');
});

describe('flags', () => {
  const found = (text, codes?, lecturers?) =>
    flagsIn(text, codes, lecturers).map(
      ({ kind, start, end }) => `${kind}: ${text.slice(start, end)}`,
    );

  test.each([
    ...['a.b+c@mail.college.example', "o'neil@163.example", '20231234@college.example', 'ann@gmail']
      .concat('ann (at) college (dot) example', 'ann[at]college.example')
      .map((text) => ['email', text]),
    ...['+44 (0)20 7946 0958', '+6591234567', '07700 900123', '07700900123', '(020) 7946 0958']
      .concat('06.39.98.12.34', '(202) 555-0143', '202.555.0143', '555-0143', '9123 4567')
      .concat('138 0013 8000', '98765 43210', '0491 570 156', '012-345 6789')
      .map((text) => ['phone', text]),
    ...['20231234', 'A0123456X', 's1234567', '123456'].map((text) => ['studentNumber', text]),
  ])('%s: %s', (kind, text) => {
    expect(found(`Mine is ${text}. Thanks`)).toEqual([`${kind}: ${text}`]);
    expect(found(`我的是${text}谢谢`)).toEqual([`${kind}: ${text}`]);
  });

  test.each([
    ['phone', '9123\u00a04567'],
    ['phone', '+44\u202f20\u20097946\u20090958'],
    ['phone', '０７７００\u3000９００１２３'],
    ['phone', '٠٧٧٠٠ ٩٠٠١٢٣'],
    ['phone', '۰۷۷۰۰ ۹۰۰۱۲۳'],
    ['phone', '९८७६५ ४३२१०'],
    ['phone', '（202）555\u20110143'],
    ['phone', '9123\u200b–4567'],
    ['studentNumber', 'Ａ𝟎𝟏𝟐𝟑𝟒𝟓𝟔Ｘ'],
    ['email', 'ann＠college．example'],
    ['email', 'jose\u0301﹫college.example'],
  ])('%s, in other characters: %s', (kind, text) => {
    expect(found(`😀 ﬁne… ${text}, thanks`)).toEqual([`${kind}: ${text}`]);
  });

  describe("lecturers' names", () => {
    const [ADA, BEN] = ['Dr Ada Sample', 'Mr Ben Specimen'];
    const index = indexNames([ADA, BEN, 'Prof. May Long', 'José Núñez', '王小明', 'Ada Other']);
    const inCommentOnAda = { index, ofModule: [ADA, BEN], subject: ADA };

    test.each([
      ['Better than ben specimen', 'ben specimen'],
      ["Specimen's slides were better", 'Specimen'],
      ['Not as clear as prof. long', 'long'],
      ['I preferred Nunez', 'Nunez'],
      ['Ada Other was kinder', 'Ada Other'],
      ['不如王小明老师', '王小明'],
    ])('in: %s', (text, name) => {
      expect(found(text, undefined, inCommentOnAda)).toEqual([`lecturer: ${name}`]);
    });

    test.each([
      'Dr Sample is clear, and Ada is kind',
      'Long lectures. May I have a specimen paper, Dr?',
      'TOO LONG, 教室太小',
    ])('not in: %s', (text) => expect(found(text, undefined, inCommentOnAda)).toEqual([]));

    test('come from the whole period, and count in a comment about the module', async () => {
      await office.put(`Survey/${PERIOD}/pupil3/M1/note`, 'Dr Cy was better');
      await office.put(
        `Survey/${PERIOD}/pupil3/M2/aboutLecturer/${keyOf('cy')}/advice`,
        'Thanks, Dr Cy',
      );
      const flagged = (await listComments(office.context())).filter(({ flags }) => flags.length);
      expect(flagged.map(({ text }) => text)).toEqual(['Dr Cy was better', PHONE_COMMENT]);
    });
  });

  test('the words before a number tell its kind', () => {
    expect(found('Call me on 91234567, student no. 21/1234')).toEqual([
      'phone: 91234567',
      'studentNumber: 21/1234',
    ]);
  });

  test.each([
    'In 2025 and 2026, 2025-2026, 2025/26, 2024 2025 2026 and AY20252026',
    'Due on 01/02/2026, 01-02-2026 10:30, 2026-02-01, 01.02.26 or 1 February 2026',
    'CSC1010, CS 1010, 6.006, MATH10101 and CS2040 2030',
    'I got 65, 70, 72 and 85/100, or 65 70 72 80 91, and 66.6666667%',
    'From 0900-1030 or 09.00-10.30, for 2500-3000 words or 500-1000, 100000 times',
    'Class@9am, and 3 pens @ 2.50',
  ])('nothing in: %s', (text) => expect(found(text)).toEqual([]));

  test("a module's code is not a student number", () => {
    expect(found('cs159101 and 159102', new Set(['CS159101']))).toEqual(['studentNumber: 159102']);
  });
});
