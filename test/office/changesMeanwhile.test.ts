import { previewClosing } from '../../src/office/core/release/archive/close';
import { storeCount } from '../../src/office/core/fieldwork/count';
import { readStatus } from '../../src/office/core/fieldwork/status';
import { findStudent } from '../../src/office/core/fieldwork/findStudent';
import { publish } from '../../src/office/core/release/publication/publish';
import { reopen } from '../../src/office/core/fieldwork/reopen';
import { readResults } from '../../src/office/core/results/load';
import { eraseStudent } from '../../src/office/core/privacy/erase';
import { makeFile, openResults } from '../../src/office/web/worker/tasks/results';
import { emailOf, keyOf, PHONE_COMMENT } from '../support/endedPeriod';
import { intercepted, useEndedPeriod } from './ending';
import { PERIOD } from './support';

const office = useEndedPeriod();
const eraseItsWriter = () => eraseStudent(office.context(), emailOf('pupil0'));

describe('a withheld comment stays hidden when a colleague erases its writer', () => {
  beforeEach(() => office.decideOn(PHONE_COMMENT, { decision: 'withhold' }));

  test('while the results are being read', async () => {
    let erased;
    const context = intercepted(
      office.context(),
      ['list'],
      (path) => path.startsWith('Screening/') && (erased ??= eraseItsWriter()),
    );
    expect(JSON.stringify(await readResults(context))).not.toContain(PHONE_COMMENT);
    expect(erased).toBeDefined();
  });

  test('while the page Results is open', async () => {
    const page = office.context({ cache: new Map() });
    await openResults(page, { provisional: false });
    await eraseItsWriter();
    const { content } = await makeFile(
      page,
      { provisional: false },
      { kind: 'report', choice: {} },
    );
    expect(await content.text()).toContain('Note 1 on M1');
    expect(await content.text()).not.toContain(PHONE_COMMENT);
  });
});

test('every way to the results warns once they differ from the published ones', async () => {
  async function warnings() {
    const given = [];
    const context = office.context({ onWarning: (warning) => given.push(warning) });
    await openResults(context, { provisional: false });
    await previewClosing(context);
    for (const command of [['report'], ['export', 'summary']]) {
      given.push((await office.succeed(...command, '--out', command[0])).err);
    }
    return given.filter((warning) => warning.includes('differ from those that were published'))
      .length;
  }
  await publish(office.context());
  expect(await warnings()).toBe(0);
  await eraseItsWriter();
  expect(await warnings()).toBe(4);
});

describe('a student who has more time', () => {
  const email = emailOf('pupil1');
  beforeEach(() => office.put(`Extension/${keyOf('pupil1')}/${PERIOD}/closed`, '30/11/2026'));

  test('is not offered a plain reopening after the close, which would be refused', async () => {
    expect(await findStudent(office.context(), email)).toMatchObject({ canReopen: false });
  });

  test('is still said to have it after a plain reopening', async () => {
    await office.put(`surveyperiod/${PERIOD}/closed`, '20/11/2026');
    expect(await findStudent(office.context(), email)).toMatchObject({ canReopen: true });
    expect((await reopen(office.context(), email)).window.closed).toBe('30/11/2026');
  });
});

test('response rates that a change has overlapped are not stored', async () => {
  const status = await readStatus(office.context());
  await reopen(office.context(), emailOf('pupil1'), '30/11/2026');
  await storeCount(office.context(), status);
  expect(await office.get(`Count/${PERIOD}`)).toBeNull();
});
