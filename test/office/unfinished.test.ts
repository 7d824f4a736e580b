/** Changes that are cut off, or that overlap a closing. */
import { MINUTE } from '../../src/domain/time';
import { connect } from '../../src/office/cli/database/connect';
import { chooseTarget } from '../../src/office/cli/database/target';
import { eraseStudent } from '../../src/office/core/privacy/erase';
import { closePeriod } from '../../src/office/core/release/archive/close';
import { publish } from '../../src/office/core/release/publication/publish';
import { setDates } from '../../src/office/core/setup/dates';
import { applyEnrolments } from '../../src/office/core/setup/enrolments/apply';
import { readEnrolments } from '../../src/office/core/setup/enrolments/file';
import { planEnrolments } from '../../src/office/core/setup/enrolments/plan';
import { readTeachingFile } from '../../src/office/core/setup/teaching/file';
import { applyTeaching, planTeaching } from '../../src/office/core/setup/teaching/plan';
import { change } from '../../src/office/core/survey/change';
import { readLog } from '../../src/office/core/survey/log';
import { readState } from '../../src/office/core/survey/state';
import { Refused } from '../../src/office/text/failure';
import { readChecklist } from '../../src/office/web/worker/tasks/setup';
import { emailOf, PHONE_COMMENT } from '../support/endedPeriod';
import { atWrite, countWrites, cutAtWrite, useEndedPeriod } from './ending';
import { NOW, PERIOD } from './support';
import { planMailing, sendMailing } from '../../src/office/core/mail/mailing';

const office = useEndedPeriod();
const close = (context = office.context()) => closePeriod(context, PERIOD);
const everything = async () => JSON.stringify(await office.get(''));
const outcomeOf = (work) => work.then(() => 'done').catch(({ message }) => message);

const pupils = (count: number, name = 'pupil') => Array.from({ length: count }, (_, n) => name + n);
const csv = (names: string[]) =>
  ['E-mail,Module code,Module name', ...names.map((n) => `${emailOf(n)},M1,Module M1`)].join('\n');

async function importing(context, names: string[], options = {}) {
  const file = { name: 'in.csv', bytes: Buffer.from(csv(names)) };
  const enrolments = await readEnrolments(file, context.settings);
  const plan = await planEnrolments(context, file.name, enrolments, options);
  await applyEnrolments(context, plan, async () => undefined);
}

const killed = (names: string[], options = {}, write = 3) =>
  expect(importing(cutAtWrite(office.context(), write, 'request'), names, options)).rejects.toThrow(
    'offline',
  );

const isHalfDone = async () => (await readChecklist(office.context())).unfinished.enrolments;

/** The command line's connection, which no rule stops. */
async function asAdministrator() {
  const { database } = await connect(chooseTarget(office.context().settings, office.env()));
  return office.context({ database });
}

describe('an import that was cut off', () => {
  test('holds up publishing and closing for ever, until it is run again', async () => {
    await killed(pupils(8), { prune: true });
    const before = await everything();
    for (const command of [['publish'], ['archive', '--confirm', PERIOD]]) {
      expect(await office.fail(...command)).toMatch(/has not finished: "Imported 8 enrolments/);
    }
    await expect(close(office.context({ now: NOW + 1e10 }))).rejects.toThrow('has not finished');
    expect(await everything()).toBe(before);
    expect((await office.succeed('status')).err).toContain('has not finished');

    await importing(office.context(), pupils(8), { prune: true });
    await publish(office.context());
    await close();
  });

  test('is not finished by another file of its size, but by its own in any order', async () => {
    await killed(pupils(4, 'new'));
    await importing(office.context(), pupils(4, 'other'));
    expect(await isHalfDone()).toBe(true);
    await importing(office.context(), pupils(4, 'new').reverse());
    expect(await isHalfDone()).toBe(false);
  });

  test('is finished by a whole list that replaces everything, but not by one class', async () => {
    await killed(pupils(8), { prune: true });
    await importing(office.context(), pupils(8));
    await importing(office.context(), pupils(7), { prune: true, module: 'M1' });
    expect(await isHalfDone()).toBe(true);
    await importing(office.context(), pupils(6), { prune: true });
    expect(await isHalfDone()).toBe(false);
  });

  test('is finished by its own file, with no pruning, once nothing is left to remove', async () => {
    await killed(pupils(8), { prune: true, module: 'M1' }, 1);
    await expect(close()).rejects.toThrow('import that file again and remove what it lacks');
    for (const userKey of ['pupil8', 'pupil9', 'pupil10', 'pupil11'])
      await office.put(`Survey/${PERIOD}/${userKey}/M1`, null);
    await importing(office.context(), pupils(8), { module: 'M1' });
    expect(await isHalfDone()).toBe(false);
  });

  test('of the teaching is not finished while lecturers that it was to remove are left', async () => {
    const bytes = Buffer.from('Code,E-mail,Lecturer\nM1,a@x.example,Dr A');
    const file = await readTeachingFile({ name: 'in.csv', bytes });
    const teach = async (context, options) =>
      applyTeaching(context, await planTeaching(context, file, options));
    const dying = cutAtWrite(office.context(), 1, 'request');
    await expect(teach(dying, { prune: true })).rejects.toThrow('offline');
    await teach(office.context(), {});
    await expect(close()).rejects.toThrow('has not finished');
    await teach(office.context(), { prune: true });
    await close();
  });

  test('is found in the log of a release that stored no state', async () => {
    const entry = (at, size, finished?) => ({
      by: 'a',
      at,
      change: `Imported ${size}: 1`,
      finished,
    });
    await office.put(`Log/${PERIOD}`, {
      a: entry(1, '4 enrolments of 4 students'),
      b: entry(2, '9 enrolments of 9 students'),
      c: entry(3, '9 enrolments of 9 students', true),
    });
    expect((await readState(office.context())).unfinished).toMatchObject([{ id: 'a' }]);
    await importing(office.context({ actor: undefined }), pupils(2));
    expect(await isHalfDone()).toBe(true);
    await importing(office.context(), pupils(4));
    expect(await isHalfDone()).toBe(false);
  });
});

test('any other change that was cut off holds up closing for a quarter of an hour', async () => {
  const dying = cutAtWrite(office.context(), 1, 'request');
  await expect(setDates(dying, { closed: '09/11/2026' })).rejects.toThrow('offline');
  await expect(close()).rejects.toThrow('wait until 12:15 on 15 November 2026');
  await close(office.context({ now: NOW + 15 * MINUTE }));
});

test('a change of address that was cut off in a closed survey holds up publishing', async () => {
  await close();
  const cutOff = () => Promise.reject(new Error('offline'));
  const renaming = change(
    office.context(),
    { action: 'rename', entry: 'One', source: 'a' },
    cutOff,
  );
  await expect(renaming).rejects.toThrow('offline');
  await expect(publish(office.context())).rejects.toThrow('make the same change again');
});

test('a closing that was cut off is not called archived while records are left', async () => {
  await expect(close(cutAtWrite(office.context(), 4, 'request'))).rejects.toThrow('offline');
  expect(await office.get(`Survey/${PERIOD}`)).not.toBeNull();
  const { out, err } = await office.succeed('status');
  expect(out).not.toContain('It is archived');
  expect(err).toContain("records with students' names may remain");
  await close();
  expect((await office.succeed('status')).out).toContain('It is archived');
});

describe.each([
  ['an import', (context) => importing(context, ['newcomer']), /newcomer/],
  ['an erasure', (context) => eraseStudent(context, emailOf('pupil0')), PHONE_COMMENT],
])('%s that overlaps a closing leaves nothing behind if both succeed', (_, work, trace) => {
  async function atEachWrite(outer, inner) {
    const writes = await countWrites(await asAdministrator(), outer);
    const outcomes = [];
    for (let n = 0; n < writes; n++) {
      await office.reset();
      const [context, other] = [await asAdministrator(), await asAdministrator()];
      let second;
      const overlap = async () => (second = await outcomeOf(inner(other)));
      const first = await outcomeOf(outer(atWrite(context, n, overlap)));
      outcomes.push({ first, second, left: await everything() });
    }
    return outcomes;
  }

  test('when the closing comes at any of its writes', async () => {
    for (const { first, second, left } of await atEachWrite(work, close)) {
      expect([first, second]).toContain('done');
      if (first === 'done' && second === 'done') expect(left).not.toMatch(trace);
      if (second === 'done') expect(left).not.toMatch(/pupil|newcomer/);
    }
  });

  test('when it comes while the copy is made', async () => {
    for (const n of [2, 3]) {
      await office.reset();
      const other = await asAdministrator();
      await close(
        atWrite(office.context(), n, () => expect(work(other)).rejects.toThrow('being closed')),
      );
    }
  });
});

test('an import that a closing took to be over removes what it wrote, and says so', async () => {
  const slow = atWrite(await asAdministrator(), 1, async () => {
    await importing(office.context(), ['newcomer']);
    await close();
  });
  await expect(importing(slow, ['newcomer'])).rejects.toThrow('was closed while');
  expect(await everything()).not.toContain('newcomer');
});

describe('an erasure that overlaps a reminder to that student leaves no trace', () => {
  const email = emailOf('pupil11');
  const erase = (context) => eraseStudent(context, email);
  const mailing = { name: 'first', link: '', template: { subject: 'Survey', text: 'Please' } };
  const sender = {
    deliver: async () => ({ outcome: 'sent' }),
    pause: async () => 0,
    now: () => NOW,
  };
  const remind = async (context) =>
    sendMailing(context, mailing, sender, await planMailing(context, mailing));
  const open = () => office.put(`surveyperiod/${PERIOD}/closed`, '30/11/2026');

  test.each([
    ['the reminder', remind, erase],
    ['the erasure', erase, remind],
  ])('at any write of %s', async (_, outer, inner) => {
    await open();
    const writes = await countWrites(office.context(), outer);
    for (let n = 0; n < writes; n++) {
      await office.reset();
      await open();
      await outer(atWrite(office.context(), n, () => inner(office.context())));
      expect(await everything()).not.toContain('pupil11');
    }
  });
});

test('an import into a published survey warns, once', async () => {
  const run = () => office.succeed('import', 'enrolments', office.write('in.csv', csv(pupils(2))));
  expect((await run()).err).not.toContain('published');
  await publish(office.context());
  expect((await run()).err.match(/have been published/g)).toHaveLength(1);
});

test('every change renews the revision, and one to the records withholds theirs meanwhile', async () => {
  const revisions = async () => {
    const { revision, recordsRevision } = await readState(office.context());
    return [revision, recordsRevision];
  };
  const during = await change(office.context(), { action: 'erase', entry: 'One' }, revisions);
  const after = await revisions();
  await office.decideOn(PHONE_COMMENT, { decision: 'keep' });
  const last = await revisions();
  expect(new Set([during[0], after[0], last[0]]).size).toBe(3);
  expect([during[1], after[1]]).toEqual([null, expect.stringMatching(/./)]);
  expect(last[1]).toBe(after[1]);
});

test('a refused change is neither unfinished nor in the log', async () => {
  const refuse = () => Promise.reject(new Refused('No'));
  await expect(
    change(office.context(), { action: 'restore', entry: 'One' }, refuse),
  ).rejects.toThrow('No');
  expect((await readState(office.context())).unfinished).toEqual([]);
  expect(await readLog(office.context())).toEqual([]);
});
