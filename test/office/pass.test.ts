import * as tasks from '../../src/office/web/worker/tasks';
import { emailOf, keyOf } from '../support/endedPeriod';
import { intercepted, useEndedPeriod } from './ending';
import { PERIOD, record } from './support';

const office = useEndedPeriod();

async function summaryOf(lecturer) {
  await office.succeed('export', 'summary', '--lecturer', emailOf(lecturer), '--out', 'out.csv');
  const rows = office.readCsv('out.csv').filter(({ modulecode }) => modulecode === 'M4');
  return rows.map(({ fieldname, n, mean }) => `${fieldname} ${n} ${mean}`);
}

const taughtBy = (name, clear) => ({
  taughtBy: { [keyOf(name)]: `Dr ${name}` },
  aboutLecturer: { [keyOf(name)]: { clear } },
});

const enrolFive = (fields) =>
  office.patch(
    Object.fromEntries(
      [1, 2, 3, 4, 5].map((n) => [
        `Survey/${PERIOD}/pupil${n}/M4`,
        record('M4', { submitted: true, ...fields }),
      ]),
    ),
  );

test('`status` calls a module withheld whenever the results withhold it', async () => {
  await enrolFive(taughtBy('di', 3));
  await office.put(`Survey/${PERIOD}/pupil1/M4`, record('M4', { submitted: true, dropped: 4 }));
  expect((await office.succeed('status')).out).toContain('About M4 (results withheld)');
});

describe('a tutor who is enrolled in their own module', () => {
  const enrolTutor = (fields, email = emailOf('di.tutor')) =>
    office.patch({
      [`Survey/${PERIOD}/di-tutor/M4`]: record('M4', { submitted: true, useful: 2, ...fields }),
      [`Roster/${PERIOD}/di-tutor/email`]: email,
      [`Teaching/${PERIOD}/M4/lecturers/${keyOf('di,tutor')}/name`]: 'Dr di,tutor',
    });
  beforeEach(() => enrolFive({ useful: 2, ...taughtBy('di,tutor', 2) }));

  test.each([
    ['rated themselves', taughtBy('di,tutor', 5)],
    ['was not asked about themselves', {}],
  ])('and %s is in the figures of the module, and not in their own', async (_, fields) => {
    await enrolTutor(fields);
    expect(await summaryOf('di.tutor')).toEqual(['useful 6 2', 'dull  ', 'clear 5 2']);
  });

  test('is not mistaken for a student whose address has the same user key', async () => {
    await enrolTutor(taughtBy('di,tutor', 5), emailOf('di-tutor'));
    expect(await summaryOf('di.tutor')).toContain('clear 6 2.5');
  });
});

test('the pages read the records once for Comments, Results and Publish, and closing reads them twice', async () => {
  let reads = 0;
  const count = (path) => path === `Survey/${PERIOD}` && reads++;
  const page = intercepted(office.context({ cache: new Map() }), ['list'], count);
  const { comment } = await tasks.showComment(page, { search: '', index: 0 }, true);
  await tasks.decideComment(page, comment, { decision: 'withhold' });
  await tasks.openResults(page, { provisional: false });
  expect(
    (await tasks.showReport(page, { provisional: false }, { module: [comment.moduleCode] })).html,
  ).not.toContain(comment.text);
  await tasks.previewPublication(page);
  await tasks.publish(page);
  expect(reads).toBe(1);

  await office.succeed('erase', emailOf('pupil1'));
  await tasks.previewClosing(page);
  await tasks.closePeriod(page, PERIOD);
  expect(reads).toBe(3);
});
