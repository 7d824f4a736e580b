import { emailOf, keyOf } from '../support/endedPeriod';
import { useEndedPeriod } from './ending';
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
