import { paths } from '../../src/domain/paths';
import { DEFAULT_SETTINGS } from '../../src/domain/settings';
import { storedWindow, surveyWindow } from '../../src/domain/surveyWindow';
import { DAY, formatDay } from '../../src/domain/time';
import { eventually } from '../support/eventually';
import { THANKS } from './support/surveyPage';
import {
  about,
  concurrently as it,
  FRESH,
  label,
  PHONE,
  recordsOf,
  startSignedIn,
  startWorld,
} from './support/world';

const records = recordsOf(FRESH);
const record = `${records}/BUS1104`;

about('two places at once', () => {
  it('keeps a laptop’s newer answer over a phone’s older one, and takes the phone’s others', async () => {
    const { device, admin } = await startWorld();
    const phoneDevice = await device(PHONE);
    const phone = await phoneDevice.signedIn();
    await phone.statement(1).waitFor();
    phoneDevice.network.drop();
    await phone.rate(1, 1);
    await phone.rate(2, 2);
    const laptop = await (await device()).signedIn();
    await laptop.rate(1, 5);
    await laptop.sees('All answers saved');

    phoneDevice.network.restore();
    await phone.sees('All answers saved');
    expect(await admin.get(record)).toMatchObject({ q1: 5, q2: 2 });
    expect([await phone.rating(1), await laptop.rating(2)]).toEqual([5, 2]);
  });

  it('sends one tab’s offline answers before another tab’s submission', async () => {
    const world = await startWorld();
    const { signedIn, network } = await world.device();
    const [first, second] = [await signedIn(), await signedIn()];
    await second.statement(1).waitFor();
    network.drop();
    await first.rate(1, 1);
    await first.rate(2, 2);
    await second.rate(1, 5);
    await second.sees('Offline: 2 answers waiting');
    await first.page.close();
    await second.submit();

    network.restore();
    await second.sees(THANKS);
    expect(await world.admin.get(record)).toMatchObject({ q1: 5, q2: 2, submitted: true });
  });
});

it('confirms a queued submission that arrives within the grace after the close', async () => {
  const { tab, admin, network } = await startSignedIn();
  await tab.statement(1).waitFor();
  network.drop();
  await tab.submit();
  const yesterday = formatDay(Date.now() - DAY, DEFAULT_SETTINGS);
  await admin.put(
    paths.period(label),
    storedWindow(surveyWindow(yesterday, yesterday, DEFAULT_SETTINGS), DEFAULT_SETTINGS),
  );
  network.restore();
  await tab.sees('already closed');
  const row = await tab.page.getByRole('row', { name: 'BUS1104' }).innerText();
  expect(row).toContain(await admin.get(`${record}/updateddate`));
});

about('answers that the server will no longer take', () => {
  const longAgo = formatDay(Date.now() - 5 * DAY, DEFAULT_SETTINGS);
  const closed = storedWindow(surveyWindow(longAgo, longAgo, DEFAULT_SETTINGS), DEFAULT_SETTINGS);

  it.each([
    ['The survey had closed', { [paths.period(label)]: closed }],
    ['The module had been removed from your survey', { [record]: null }],
    ['The module had already been submitted', { [`${record}/submitted`]: true }],
  ])('are listed in full under "%s", until dismissed', async (reason, change) => {
    const { tab, admin, network } = await startSignedIn();
    await tab.statement(1).waitFor();
    network.drop();
    await tab.rate(3, 2);
    await tab.comment.fill('Too fast');
    await tab.button('Next').click();
    await tab.rate(1, 4);
    await admin.patch('', change);

    network.restore();
    await tab.sees('BUS1104, comment: “Too fast”');
    await tab.page.reload();
    await tab.sees(reason);
    await tab.sees('BUS1104, statement 3: Disagree');
    expect(await admin.get(`${record}/q3`)).toBeNull();
    if (!reason.includes('closed')) {
      await eventually(async () => expect(await admin.get(`${records}/COM1201/q1`)).toBe(4));
    }
    await tab.button('Dismiss').click();
    expect(await tab.text()).not.toContain(reason);
  });

  it('can be sent again once the office has extended the survey', async () => {
    const { tab, admin, network } = await startSignedIn();
    await tab.statement(1).waitFor();
    network.drop();
    await tab.rate(3, 2);
    await tab.submit();
    await admin.put(paths.period(label), closed);
    network.restore();
    await tab.sees('Not accepted: 1 answer and your submission');

    await admin.patch(paths.period(label), {
      closed: formatDay(Date.now() + DAY, DEFAULT_SETTINGS),
    });
    await tab.button('Send again').click();
    await tab.sees(THANKS);
    expect(await admin.get(record)).toMatchObject({ q3: 2, submitted: true });
  });
});
