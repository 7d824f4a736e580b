import { readFileSync } from 'node:fs';
import { closePeriod } from '../../src/office/core/release/archive/close';
import { readResults } from '../../src/office/core/results/load';
import { useEndedPeriod } from './ending';
import { PERIOD } from './support';

const office = useEndedPeriod();

/** The text of `endedPeriod`'s archive, as format 1 stores it. Colleges hold such bytes: never edit it. */
const FORMAT_1 = 'test/office/stored/archive-1.txt';

const storeArchive = (format) =>
  office.patch({
    Survey: null,
    Question: null,
    [`Closing/${PERIOD}`]: { state: 'closed', version: 'v', screening: '' },
    [`Archive/${PERIOD}/v`]: { format, parts: readFileSync(FORMAT_1, 'utf8').match(/.{1,500}/g) },
  });

test('an archive of format 1 gives the exports and reports of its records', async () => {
  const expected = await office.outputs();
  await storeArchive(1);
  expect(await office.outputs()).toEqual(expected);
});

test('a later format is refused, and not misread', async () => {
  await storeArchive(3);
  expect(await office.fail('report', '--out', 'out.html')).toContain('made by a later release');
});

test('a large period is stored in parts of whole characters, and erased in batches', async () => {
  const student = (n) => {
    const M9 = { modulecode: 'M9', submitted: true, dull: 2, note: `${n}${'😀'.repeat(600)}` };
    return [`Survey/${PERIOD}/many${n}`, { M9 }];
  };
  await office.patch(Object.fromEntries(Array.from({ length: 450 }, (_, n) => student(n))));
  const expected = await readResults(office.context());
  const erased = [];
  const onProgress = ({ step, done }) => step === 'erase' && erased.push(done);
  await closePeriod(office.context({ onProgress }), PERIOD);
  const [{ parts }] = Object.values(await office.get(`Archive/${PERIOD}`));
  expect(parts.map((part) => part.isWellFormed())).toEqual([true, true, true]);
  expect([erased, await office.get('Survey')]).toEqual([[200, 400, 462], null]);
  expect(await readResults(office.context())).toEqual(expected);
});
