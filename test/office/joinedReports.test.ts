/** One lecturer was published to under two addresses, which a rename has joined. */
import { applyRename, planRename } from '../../src/office/core/privacy/rename/rename';
import { publish } from '../../src/office/core/release/publication/publish';
import { readOwnReport, readOwnReports } from '../../src/office/web/worker/tasks/published';
import { emailOf, keyOf, question } from '../support/endedPeriod';
import { contextOn, inMemory, moduleOf, surveyOf } from './handedOut';
import { PERIOD } from './support';

test('each of their two reports downloads as it is shown', async () => {
  const database = inMemory({
    ...surveyOf([question('A', 'aims')]),
    ...moduleOf('FIRST', 'ann'),
    ...moduleOf('SECOND', 'anna'),
  });
  for (const student of ['second1', 'second2'])
    await database.update({
      [`Survey/${PERIOD}/${student}/SECOND/taughtBy/${keyOf('anna')}`]: 'ann',
    });
  const context = contextOn(database, 20);
  await publish(context);
  await applyRename(
    context,
    await planRename(context, { from: emailOf('anna'), to: emailOf('ann') }),
  );

  const reader = { ...context, actor: emailOf('ann') };
  const [{ label, reports }] = await readOwnReports(reader);
  expect(reports.map(({ html }) => /FIRST|SECOND/.exec(html)[0])).toEqual(['FIRST', 'SECOND']);
  for (const [index, { kind, name, html }] of reports.entries())
    expect((await readOwnReport(reader, { label, kind, name, index })) === html).toBe(true);
});
