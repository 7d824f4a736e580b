import { OPEN, RECORDS, SUBMITTED, useRules } from './harness';

const { admin, ann, configure } = useRules();

const TIME = '01/10/2030, 09:00:00';
const answer = (values: object) => ann().update(OPEN, values);

describe('an answer', () => {
  it.each([
    ['the lowest rating', { q1: 1 }],
    ['the highest rating in the last field', { q16: 5 }],
    ['a cleared rating', { q1: 0 }],
    ['a stamped rating', { q3: 4, 'editedAt/q3': 1000 }],
    ['a stamped comment', { q17: 'Good', 'editedAt/q17': 1000 }],
    ['an empty comment', { q17: '' }],
    ['a comment at the limit', { q17: 'é'.repeat(5000) }],
  ])('may be %s', async (_, values) => {
    expect(await answer(values)).toBe('allowed');
  });

  it.each([
    ['6', { q1: 6 }],
    ['-1', { q1: -1 }],
    ['a fraction', { q1: 2.5 }],
    ['text in a rating', { q1: '4' }],
    ['true', { q1: true }],
    ['an object', { q1: { value: 4 } }],
    ['below a field', { 'q2/value': 4 }],
    ['a rating in q0', { q0: 4 }],
    ['a rating in q17', { q17: 4 }],
    ['a comment over the limit', { q17: 'x'.repeat(5001) }],
    ['in an unknown field', { completedCount: 4 }],
    ['in a field named like a method', { constructor: 'text' }],
    ['a new module code', { modulecode: 'X' }],
    ['a new module name', { modulename: 'X' }],
    ['a stamp that is text', { q1: 4, 'editedAt/q1': 'now' }],
    ['a stamp for what is no answer', { 'editedAt/modulecode': 1000 }],
  ])('cannot be %s', async (_, values) => {
    expect(await answer(values)).toBe('refused');
  });

  it('cannot create a record', async () => {
    expect(await ann().update(`${RECORDS}/NEW1`, { q1: 4 })).toBe('refused');
    expect(await ann().set(`${RECORDS}/NEW1`, { modulecode: 'NEW1' })).toBe('refused');
  });

  it.each(['q1', 'submitted', 'modulecode', 'editedAt', 'editedAt/q1'])(
    'cannot delete %s',
    async (field) => {
      await answer({ q1: 4, 'editedAt/q1': 1000 });
      expect(await answer({ [field]: null })).toBe('refused');
    },
  );

  it.each([OPEN, RECORDS])('cannot delete %s', async (path) => {
    expect(await ann().set(path, null)).toBe('refused');
  });

  it('may be sent again, but never undoes a newer one', async () => {
    expect(await answer({ q1: 4, 'editedAt/q1': 2000 })).toBe('allowed');
    expect(await answer({ q1: 4, 'editedAt/q1': 2000 })).toBe('allowed');
    expect(await answer({ q1: 1, 'editedAt/q1': 1999 })).toBe('refused');
    expect(await answer({ editedAt: { q1: 1 } })).toBe('refused');
    expect(await answer({ q2: 1, 'editedAt/q2': 1999 })).toBe('allowed');
    expect(await admin().get(`${OPEN}/q1`)).toBe(4);
  });
});

describe('a comment field', () => {
  const comment = (fieldname: string) => ({ section: 'G', fieldname });

  it('is the one in the settings', async () => {
    await configure({ commentField: 'remarks' });
    expect(await answer({ remarks: 'Good' })).toBe('allowed');
    expect(await answer({ q17: 'Good' })).toBe('refused');
  });

  it.each(['q16', 'remarks'])('is %s where commentFor points at its question', async (field) => {
    await admin().put('Question/last', comment(field));
    const stamped = { [field]: 'Good', [`editedAt/${field}`]: 1 };
    expect(await answer(stamped)).toBe('refused');
    expect(await answer({ ...stamped, [`commentFor/${field}`]: 'last' })).toBe('allowed');
  });

  it.each([
    ['a rating question', 'first'],
    ["another field's question", 'last'],
    ['no question', 'missing'],
    ['no valid key', 'a.b'],
  ])('is not made by a commentFor that points at %s', async (_, key) => {
    await admin().put('Question/last', comment('q16'));
    expect(await answer({ q1: 'Good', 'commentFor/q1': key })).toBe('refused');
    expect(await answer({ 'commentFor/q1': key })).toBe('refused');
  });

  it.each([
    [0, 'q1'],
    [10, 'q11'],
    [15, 'q16'],
    [16, 'q16'],
    [17, 'q18'],
  ])('is found at position %d of an array as %s', async (position, field) => {
    await admin().put('Question', { [position]: { section: 'A', fieldname: field } });
    expect(await answer({ [field]: 'Good' })).toBe('refused');
    await admin().put('Question', { [position]: comment(field) });
    expect(await answer({ [field]: 'Good' })).toBe('allowed');
  });
});

describe('a submission', () => {
  const submission = (...modules: string[]) =>
    Object.fromEntries(
      modules.flatMap((module) => [
        [`${module}/submitted`, true],
        [`${module}/updateddate`, TIME],
      ]),
    );

  it('covers all unsubmitted modules at once', async () => {
    expect(await ann().update(RECORDS, submission('OPEN1', 'OPEN2'))).toBe('allowed');
  });

  it('may be made module by module', async () => {
    expect(await answer({ submitted: true, updateddate: TIME })).toBe('allowed');
  });

  it.each(['DONE1', 'REMOVED1'])('is refused whole if it includes %s', async (module) => {
    expect(await ann().update(RECORDS, submission('OPEN1', module))).toBe('refused');
    expect(await admin().get(`${OPEN}/submitted`)).toBe(false);
  });

  it.each([{ submitted: 'true' }, { submitted: false }, { updateddate: TIME }])(
    'cannot be %j',
    async (values) => {
      expect(await answer(values)).toBe('refused');
    },
  );

  it.each([
    { q1: 5 },
    { q17: 'Late' },
    { 'editedAt/q1': 1 },
    { submitted: false },
    { updateddate: TIME },
  ])('locks the record against %j', async (values) => {
    expect(await ann().update(SUBMITTED, values)).toBe('refused');
  });
});
