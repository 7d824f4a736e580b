/** Modules have dates of their own. Today is 16 November, and the survey closes on the 24th. */
import { LABEL, SETTINGS } from '../../../test/simulation/world/college';
import { record, records, startAnswering, startApp } from '../../../test/support/sagaHarness';
import { storedExtension } from '../../domain/extension';
import { storedOwnDates } from '../../domain/offering';
import { storedWindow, surveyWindow } from '../../domain/surveyWindow';
import { DAY, MINUTE, SECOND } from '../../domain/time';
import { describeEntry } from '../../ui/survey/describeEntry';
import { selectLabel } from '../period/selectors';
import { selectProgress } from '../questions/selectors';
import { selectScreen } from '../screen';
import { selectStep, selectStepNotice, selectSteps } from '../stepper/selectors';
import { stepEntered, SUBMIT_STEP } from '../stepper/slice';
import { selectRefused, selectSaveStatus } from './selectors';
import { submitClicked } from './slice';

const refused = (state) =>
  selectRefused(state)
    .map((entry) => `${entry.refusal}: ${describeEntry(state, entry)}`)
    .sort();

function setDates({ admin }, module, { start = '', closed = '' }) {
  admin.put(`${records}/${module}/_dates`, storedOwnDates({ start, closed }, SETTINGS));
}

function giveMoreTime({ admin }, below, closed) {
  const stored = storedExtension(surveyWindow('', closed, SETTINGS), SETTINGS);
  admin.patch(`Extension/ann,lee@college,example/${LABEL}${below}`, stored);
}

const submitted = ({ admin }) =>
  Object.keys(admin.get(records)).filter((key) => admin.get(`${records}/${key}/submitted`));

async function reconnect(app) {
  app.network.set('fast');
  await app.pass(30 * SECOND);
}

it('asks and submits only the open modules, and goes on to the next when it opens', async () => {
  const app = startApp('semesterEnds');
  setDates(app, 'BIO202', { start: '01/01/2027' });
  await app.signIn();
  expect(app.select(selectSteps)).toEqual(['ART101', SUBMIT_STEP]);
  expect(app.select(selectProgress).total).toBe(2);
  app.rate('q1', 3, 'BIO202');
  app.dispatch(stepEntered(SUBMIT_STEP));
  app.dispatch(submitClicked());
  await app.reaches(selectScreen, 'between');
  expect([submitted(app), app.state().outbox.entries]).toEqual([['ART101'], []]);

  await app.reaches(selectScreen, 'survey');
  expect([app.select(selectStep), app.select(selectStepNotice)]).toEqual(['BIO202', 'opened']);
  app.dispatch(submitClicked());
  await app.reaches(selectScreen, 'thanks');
});

it('says so when the module on screen closes at midnight', async () => {
  const app = startApp('semesterEnds');
  setDates(app, 'ART101', { closed: '31/12/2026' });
  await app.signIn();
  expect(app.select(selectStep)).toBe('ART101');
  await app.reaches(selectStepNotice, 'closed');
  expect(app.select(selectSteps)).toEqual(['BIO202', SUBMIT_STEP]);
});

describe.each(['down', 'silent'])('a module closes while the network is %s', (outage) => {
  it.each([
    ['ART101', 'BIO202', true],
    ['BIO202', 'ART101', true],
    ['ART101', 'BIO202', false],
    ['BIO202', 'ART101', false],
  ])('reports %s and submits %s (with answers waiting: %s)', async (closing, other, answers) => {
    const app = await startAnswering();
    app.network.set(outage);
    if (answers) for (const module of [closing, other]) app.rate('q1', 4, module);
    app.dispatch(submitClicked());
    await app.pass(SECOND);
    setDates(app, closing, { closed: '10/11/2026' });
    await reconnect(app);
    expect([submitted(app), app.select(selectScreen)]).toEqual([[other], 'between']);
    expect(app.select(refused)).toEqual([
      ...(answers ? [`moduleClosed: ${closing}, q1: Agree`] : []),
      `moduleClosed: Your submission of ${closing}`,
    ]);

    giveMoreTime(app, '', '30/11/2026');
    await app.pass(5 * SECOND);
    expect(app.select(selectScreen)).toBe('between');
    giveMoreTime(app, `/modules/${closing}`, '20/11/2026');
    await app.reaches(selectScreen, 'survey');
    app.dispatch(submitClicked());
    await app.reaches(selectScreen, 'thanks');
    await app.reaches(selectSaveStatus, 'saved');
    expect(app.admin.get(`${records}/${closing}/q1`)).toBe(answers ? 4 : null);
  });
});

it('submits a module that is within its grace, beside one that is not', async () => {
  const app = await startAnswering();
  app.network.set('down');
  app.dispatch(submitClicked());
  setDates(app, 'ART101', { closed: '10/11/2026' });
  setDates(app, 'BIO202', { closed: '15/11/2026' });
  await reconnect(app);
  expect([submitted(app), app.select(selectScreen)]).toEqual([['BIO202'], 'closed']);
  expect(app.select(refused)).toEqual(['moduleClosed: Your submission of ART101']);
});

it('is not kept back by the refused answer of a module that has closed', async () => {
  const app = await startAnswering();
  app.rate('q1', 4);
  setDates(app, 'ART101', { closed: '10/11/2026' });
  await app.reaches(refused, ['moduleClosed: ART101, q1: Agree']);
  app.dispatch(submitClicked());
  await app.reaches(selectScreen, 'between');
  expect(submitted(app)).toEqual(['BIO202']);
});

it('keeps a refused submission for just the module that the next click leaves out', async () => {
  const app = await startAnswering();
  app.network.set('down');
  app.dispatch(submitClicked());
  app.admin.put(
    `surveyperiod/${LABEL}`,
    storedWindow(surveyWindow('', '10/11/2026', SETTINGS), SETTINGS),
  );
  await reconnect(app);
  expect(app.select(refused)).toEqual(['closed: Your submission of ART101, BIO202']);
  setDates(app, 'BIO202', { closed: '30/11/2026' });
  await app.reaches(selectScreen, 'survey');
  app.dispatch(submitClicked());
  await app.reaches(selectScreen, 'between');
  expect(submitted(app)).toEqual(['BIO202']);
  expect(app.select(refused)).toEqual(['closed: Your submission of ART101']);
});

it('keeps a waiting submission when, after an offline reload, the next module is submitted', async () => {
  const app = startApp('semesterEnds');
  setDates(app, 'ART101', { closed: '31/12/2026' });
  setDates(app, 'BIO202', { start: '01/01/2027' });
  await app.signIn({ keep: true });
  await app.pass(500);
  app.network.set('down');
  app.dispatch(stepEntered(SUBMIT_STEP));
  app.dispatch(submitClicked());
  await app.pass(SECOND);
  app.close();
  await app.pass(MINUTE);
  app.restore();
  await app.reaches(selectScreen, 'survey');
  expect(app.select(selectStep)).toBe('BIO202');
  app.dispatch(submitClicked());
  await reconnect(app);
  expect(submitted(app)).toEqual(['ART101', 'BIO202']);
});

it.each([
  ['its own dates', '20/01/2027', () => undefined],
  ['more time', '20/12/2026', (app) => giveMoreTime(app, '/modules/ART101', '20/01/2027')],
])('finds a module that %s keep open in the next semester', async (_, closed, arrange) => {
  const app = startApp('semesterEnds');
  app.admin.put(`surveyperiod/${LABEL}`, { closed: '01/12/2026' });
  app.admin.put(`SurveyInfo/${LABEL}/moduleDates`, { closed });
  setDates(app, 'ART101', { closed });
  arrange(app);
  app.close();
  await app.pass(10 * DAY);
  const later = app.openTab('laptop1');
  await later.signIn();
  await later.reaches(selectLabel, LABEL);
  await app.pass(500);
  later.network.set('down');
  later.reload();
  expect([later.select(selectScreen), later.select(selectStep)]).toEqual(['survey', 'ART101']);
  later.rate('q1', 2);
  await reconnect({ ...app, network: later.network });
  expect(app.admin.get(`${record}/q1`)).toBe(2);
});
