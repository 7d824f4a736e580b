import { readCount } from '../../src/office/core/fieldwork/count';
import { useEndedPeriod } from './ending';
import { PERIOD, record } from './support';

const office = useEndedPeriod();

/** A letter for each student: `a` answered, `b` submitted a blank, `d` has a draft. */
async function enrol(classes: Record<string, string>, closed = '30/11/2026') {
  const students = Object.entries(classes).flatMap(([code, letters]) =>
    [...letters].map((letter, n) => [
      `${code}-${n}`.toLowerCase(),
      { [code]: record(code, { submitted: letter !== 'd', ...(letter !== 'b' && { useful: 3 }) }) },
    ]),
  );
  await office.put(`Survey/${PERIOD}`, Object.fromEntries(students));
  await office.put(`surveyperiod/${PERIOD}/closed`, closed);
}

const listed = async () => (await office.succeed('status')).out.match(/.* needs .*/g) ?? [];

test('lists the classes that are one or two short, and whose students can still make that up', async () => {
  await enrol({ ONE: 'aaaadd', TWO: 'aaabbdd', FAR: 'aadddd', MET: 'aaaaad', FEW: 'aaad' });
  expect(await listed()).toEqual([
    'ONE needs 1 more response for results, from 2 students yet to submit.',
    'TWO needs 2 more responses for results, from 2 students yet to submit.',
  ]);
  const { modules } = await readCount(office.context());
  expect(modules.filter(({ near }) => near)).toMatchObject([
    { code: 'ONE', withheld: true, near: { needs: 1, left: 2 } },
    { code: 'TWO', withheld: true, near: { needs: 2, left: 2 } },
  ]);

  await office.put(`Survey/${PERIOD}/one-5/ONE/submitted`, true);
  await office.succeed('export', 'summary', '--allow-open', '--out', 'all.csv');
  const one = office.readCsv('all.csv').find(({ modulecode }) => modulecode === 'ONE');
  expect([one.n, (await listed()).length]).toEqual(['5', 1]);
});

test('counts a cross-listed class once, and leaves out what has closed', async () => {
  await enrol({ A: 'aad', B: 'aad', EARLY: 'aaaad' });
  office.write(
    'modules.csv',
    'Module code,Same as,Opens,Closes\nB,A,,\nEARLY,,01/11/2026,05/11/2026',
  );
  await office.succeed('import', 'modules', 'modules.csv');
  expect(await listed()).toEqual([
    'A / B needs 1 more response for results, from 2 students yet to submit.',
  ]);
  await office.put(`surveyperiod/${PERIOD}/closed`, '10/11/2026');
  expect(await listed()).toEqual([]);
});
