/** When the survey cannot go on as usual, the page says truly why. */
import { paths } from '../../src/domain/paths';
import { DEFAULT_SETTINGS } from '../../src/domain/settings';
import { storedWindow, surveyWindow } from '../../src/domain/surveyWindow';
import { DAY, formatDay } from '../../src/domain/time';
import { eventually } from '../support/eventually';
import { audit } from './support/audit';
import { THANKS } from './support/surveyPage';
import {
  concurrently as it,
  FRESH,
  label,
  recordsOf,
  startSignedIn,
  startWorld,
} from './support/world';

const record = `${recordsOf(FRESH)}/BUS1104`;
const dates = (start, closed) =>
  storedWindow(surveyWindow(start, closed, DEFAULT_SETTINGS), DEFAULT_SETTINGS);
const datesIn = (...days) =>
  dates(...days.map((day) => formatDay(Date.now() + day * DAY, DEFAULT_SETTINGS)));

it('says that a full server is busy, keeps the answers, and recovers unasked', async () => {
  const { tab, admin, setFull } = await startSignedIn();
  await tab.rate(1, 5);
  await tab.sees('All answers saved');
  setFull(true);
  await tab.sees('The survey is busy');
  await tab.rate(2, 4);
  await tab.sees('Survey busy: 1 answer waiting');
  await audit(tab, 'a busy survey');
  await tab.submit();
  setFull(false);
  await tab.sees(THANKS);
  expect(await admin.get(record)).toMatchObject({ q1: 5, q2: 4, submitted: true });
});

it('names a network that blocks WebSockets', async () => {
  const { network, signedIn } = await (await startWorld()).device();
  network.blockWebSockets();
  const tab = await signedIn();
  await tab.sees('it blocks WebSockets');
  expect(await tab.text()).toContain('Loading...');
});

it('says that the dates are not set, and does not blame the connection', async () => {
  const { admin, device } = await startWorld();
  await admin.delete(paths.period(label));
  const tab = await (await device()).signedIn();
  await tab.sees('has not set the dates');
  expect(await tab.text()).toMatch(/^(?!.*connection).*Loading\.\.\./s);
  await admin.put(paths.period(label), datesIn(0, 1));
  await tab.sees('(0 of 16)');
});

it('says at the close that answers were not submitted, and shows no raw refusal', async () => {
  const { tab, admin, network } = await startSignedIn();
  await tab.rate(1, 5);
  await tab.sees('All answers saved');
  network.drop();
  await tab.submit();
  await admin.put(paths.period(label), datesIn(-9, -5));
  network.restore();
  await tab.sees('The survey had closed, so your submission was not accepted.');
  await tab.sees('Your answers were not submitted');
  expect(await tab.text()).toMatch(/^(?!.*PERMISSION).*already closed on/s);
});

it('says that the start was postponed, and returns to the same step', async () => {
  const { tab, admin, network } = await startSignedIn();
  await tab.button('Next').click();
  await tab.rate(1, 5);
  await tab.sees('All answers saved');
  network.drop();
  await tab.rate(2, 4);
  await admin.put(paths.period(label), datesIn(2, 9));
  network.restore();
  await tab.sees('The survey had not started');
  await tab.sees('The start has been postponed');
  expect(await tab.text()).not.toContain('had closed');
  await admin.put(paths.period(label), datesIn(0, 9));
  await eventually(async () =>
    expect(await tab.currentStep.innerText()).toMatch(/COM1201.*2 of 16/s),
  );
});

it('tells of a queued answer that cannot be unsealed', async () => {
  const { tab, admin, network, signedIn } = await startSignedIn();
  await tab.statement(1).waitFor();
  network.drop();
  await tab.rate(1, 5);
  await tab.page.close();
  await admin.delete('OutboxKey');
  network.restore();
  const later = await signedIn();
  await later.sees('1 unsent answer in this browser could not be read');
  expect(await later.text()).not.toContain('All answers saved');
  await later.button('Dismiss').click();
  await later.sees('All answers saved');
});

it('shows a comment that another device overtook, and puts it back', async () => {
  const { tab, admin, network, device } = await startSignedIn();
  await tab.statement(1).waitFor();
  network.drop();
  await tab.comment.fill('A long comment, written with care on the bus');
  const laptop = await (await device()).signedIn();
  await laptop.comment.fill('ok');
  await laptop.sees('All answers saved');
  network.restore();
  await tab.sees('comment: “A long comment, written with care on the bus”');
  await audit(tab, 'an overtaken comment');
  await tab.button('Put this comment back').click();
  await tab.sees('All answers saved');
  expect(await admin.get(`${record}/q17`)).toBe('A long comment, written with care on the bus');
});

it('keeps a survey open past the end of its semester, and then offers the next', async () => {
  let now = Date.parse('2041-12-31T23:50:00+08:00');
  const { admin, device } = await startWorld({ now: () => now });
  const [first, second] = ['AY2041/Semester1', 'AY2041/Semester2'];
  await admin.patch('', {
    [paths.period(first)]: dates('01/12/2041', '08/01/2042'),
    [paths.period(second)]: dates('01/01/2042', '31/01/2042'),
    [paths.record(second, 'fresh-student', 'NEW1')]: { modulecode: 'NEW1', modulename: 'New' },
  });
  now += DAY;
  const tab = await (await device()).signedIn();
  await tab.sees('Closes 08/01/2042');
  await tab.sees('(AY2041/2042 Semester 1)');
  await tab.submit();
  await tab.sees(THANKS);
  await audit(tab, 'thanks, with the next survey');
  await tab.button('Go to that survey').click();
  await tab.sees('NEW1');
  await tab.sees('(AY2041/2042 Semester 2)');
});
