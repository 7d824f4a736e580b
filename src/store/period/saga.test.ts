import { LABEL, NEXT_LABEL } from '../../../test/simulation/world/college';
import { record, records, startAnswering, startApp } from '../../../test/support/sagaHarness';
import { paths } from '../../domain/paths';
import { DAY, MINUTE, SECOND } from '../../domain/time';
import { selectModules } from '../modules/selectors';
import { selectSaveStatus } from '../outbox/selectors';
import { submitClicked } from '../outbox/slice';
import { selectLoadingReason, selectScreen } from '../screen';
import { selectNextOpenLabel } from './due';
import { selectLabel } from './selectors';
import { periodChanged } from './slice';

const shown = (state) => [selectLabel(state), selectScreen(state)];

/** Starts on 1 January, when Semester 2 has begun and Semester 1's survey has a week to run. */
async function startAfterNewYear(calendar) {
  const app = startApp(calendar);
  await app.pass(MINUTE);
  return app;
}

it('takes the period from the server’s clock, and moves to the next at its first instant', async () => {
  const app = startApp('semesterEnds');
  Object.assign(app.device, { skew: -400 * DAY });
  app.admin.put(paths.period(LABEL), { closed: '31/12/2026' });
  app.admin.put(paths.period(NEXT_LABEL), { start: '1/4/2027' });
  app.admin.put(records, null);
  app.reload();
  await app.signIn({ screen: 'noRecord' });
  await app.reaches(shown, [NEXT_LABEL, 'notStarted']);
  const sinceMidnight = app.world.scheduler.now - Date.parse('2027-01-01T00:00:00+08:00');
  expect(sinceMidnight).toBeGreaterThanOrEqual(0);
  expect(sinceMidnight).toBeLessThan(SECOND);
});

it.each([
  ['noDates', paths.period(LABEL)],
  ['noQuestions', paths.questions],
  ['noQuestions', paths.sections],
])('keeps the loader, with the reason %s, while %s is missing', async (reason, path) => {
  const app = await startAnswering();
  app.admin.put(path, null);
  await app.reaches(selectScreen, 'loading');
  expect(app.select(selectLoadingReason)).toBe(reason);
});

describe('a survey that closes in the next semester', () => {
  it('stays open for a student in mid-answer, also through a reload offline', async () => {
    const app = await startAnswering({ calendar: 'semesterEnds' });
    await app.pass(MINUTE);
    app.network.set('down');
    app.reload();
    expect(app.select(shown)).toEqual([LABEL, 'survey']);
    app.rate('q1', 3);
    app.network.set('fast');
    await app.reaches(selectSaveStatus, 'saved');
    expect(app.admin.get(`${record}/q1`)).toBe(3);
  });

  it('is shown at a new sign-in, and as closed from the end of its closing day', async () => {
    const app = await startAfterNewYear('semesterEnds');
    await app.signIn();
    app.close();
    await app.pass(8 * DAY);
    const later = app.openTab('laptop1');
    await later.signIn({ screen: 'closed' });
    expect(later.select(selectLabel)).toBe(LABEL);
  });

  it('comes before the new semester’s, which is offered after the thanks', async () => {
    const app = await startAfterNewYear('surveysOverlap');
    await app.signIn();
    expect(app.select(selectLabel)).toBe(LABEL);
    app.dispatch(submitClicked());
    await app.pass(10 * SECOND);
    expect(app.select(shown)).toEqual([LABEL, 'thanks']);
    app.dispatch(periodChanged(app.select(selectNextOpenLabel)));
    await app.reaches(shown, [NEXT_LABEL, 'survey']);
  });

  it.each([
    ['has finished it', { 'ART101/submitted': true, 'BIO202/submitted': true }],
    ['has no records in it', { ART101: null, BIO202: null }],
  ])('is passed over for a student who %s', async (_, changes) => {
    const app = await startAfterNewYear('surveysOverlap');
    app.admin.patch(records, changes);
    await app.signIn();
    expect(app.select(selectLabel)).toBe(NEXT_LABEL);
  });
});

it('shows the close, and not the next period, to a student in mid-answer on the last night', async () => {
  const app = await startAnswering({ calendar: 'semesterEnds' });
  app.admin.put(paths.period(LABEL), { closed: '31/12/2026' });
  await app.pass(MINUTE);
  expect(app.select(shown)).toEqual([LABEL, 'closed']);
});

describe('a survey that closes on its semester’s last day', () => {
  const lastDay = { closed: '31/12/2026' };
  const submitted = (state) => selectModules(state)?.map((module) => module.submitted);

  it('keeps a submission of its last minute through a reload offline, and gives the receipt', async () => {
    const app = await startAnswering({ calendar: 'semesterEnds' });
    app.admin.put(paths.period(LABEL), lastDay);
    await app.pass(SECOND);
    app.network.set('down');
    app.dispatch(submitClicked());
    await app.pass(MINUTE);
    app.reload();
    expect(app.select(shown)).toEqual([LABEL, 'closed']);
    app.network.set('fast');
    await app.reaches(submitted, [true, true]);
    expect(app.select(shown)).toEqual([LABEL, 'closed']);
  });

  it.each([
    ['has no dates', null, LABEL, 'closed'],
    ['starts later', { start: '1/4/2027' }, NEXT_LABEL, 'notStarted'],
  ])('shows its close for a week when the next %s', async (_, dates, label, screen) => {
    const app = await startAfterNewYear('semesterEnds');
    app.admin.put(paths.period(LABEL), lastDay);
    app.admin.put(paths.period(NEXT_LABEL), dates);
    await app.signIn({ screen: 'closed' });
    app.close();
    await app.pass(7 * DAY);
    const later = app.openTab('laptop1');
    await later.signIn({ screen });
    expect(later.select(selectLabel)).toBe(label);
  });
});

it('shows a survey from its own first day, even before its semester begins', async () => {
  const app = startApp();
  app.admin.put(paths.records(NEXT_LABEL, 'ann-lee'), app.admin.get(records));
  app.admin.put(records, null);
  app.admin.put(paths.period(NEXT_LABEL), { start: '17/11/2026', closed: '30/11/2026' });
  await app.signIn({ screen: 'noRecord' });
  app.admin.put(`${paths.period(NEXT_LABEL)}/start`, '16/11/2026');
  await app.reaches(shown, [NEXT_LABEL, 'survey']);
  app.network.set('down');
  app.reload();
  expect(app.select(shown)).toEqual([NEXT_LABEL, 'survey']);
});
