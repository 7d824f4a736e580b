/** A period has a further survey. */
import { LABEL, SETTINGS } from '../../../test/simulation/world/college';
import { record, records, startApp } from '../../../test/support/sagaHarness';
import { SECOND } from '../../domain/time';
import { generateRules } from '../../site/rules';
import { describeEntry } from '../../ui/survey/describeEntry';
import { selectRefused, selectSaveStatus } from '../outbox/selectors';
import { submitClicked } from '../outbox/slice';
import { fileOf, problemReport } from '../problem/report';
import { selectQuestions } from '../questionnaire/selectors';
import { rootReducer } from '../reducer';
import { selectScreen } from '../screen';
import { selectOtherSurveys } from './due';
import { selectInfo, selectLabel } from './selectors';
import { surveyPicked } from './slice';

const MIDTERM = `${LABEL}-midterm`;
const inMidterm = `Survey/${MIDTERM}/ann-lee/ART101`;
const shown = (state) => [selectLabel(state), selectScreen(state)];

function startWithMidterm(dates: object = { closed: '20/11/2026' }) {
  const app = startApp();
  app.admin.patch('', {
    [`SurveyInfo/${MIDTERM}`]: { title: 'Half way', formative: true },
    [`surveyperiod/${MIDTERM}`]: dates,
    [`Questionnaire/${MIDTERM}`]: {
      Question: [{ section: 'A', description: 'So far', fieldname: 'q1', type: 'rating' }],
      QuestionKey: { q1: '0' },
      Section: [{ id: 'A' }],
    },
    [inMidterm]: { modulecode: 'ART101' },
  });
  return app;
}

it('shows the main survey before it has heard of the other’s dates', async () => {
  const app = startWithMidterm();
  await app.signIn();
  await app.reaches(selectOtherSurveys, [{ label: MIDTERM }]);
  const { actions } = app.tab.page;
  const chosen = actions.findIndex(({ type }) => type === 'period/periodChosen');
  expect(chosen).toBeGreaterThan(0);
  expect(chosen).toBeLessThan(actions.findIndex(({ payload }) => payload?.label === MIDTERM));
});

it('moves between two open surveys with no network, and sends for both after a reload', async () => {
  const app = startWithMidterm();
  await app.signIn();
  await app.pass(2 * SECOND);
  app.network.set('down');
  app.rate('q1', 1);
  app.dispatch(surveyPicked(MIDTERM));
  await app.reaches(shown, [MIDTERM, 'survey'], SECOND);
  app.rate('q1', 5);
  app.dispatch(surveyPicked(LABEL));
  await app.reaches(shown, [LABEL, 'survey'], SECOND);
  app.dispatch(surveyPicked(MIDTERM));
  await app.reaches(shown, [MIDTERM, 'survey'], SECOND);
  app.dispatch(submitClicked());
  expect(fileOf(problemReport(app.tab.page.app.recentActions, app.state()))).not.toMatch(
    /midterm|Half/,
  );

  app.reload();
  expect([app.select(shown), app.select(selectInfo).title]).toEqual([
    [MIDTERM, 'survey'],
    'Half way',
  ]);
  app.network.set('fast');
  await app.reaches(shown, [MIDTERM, 'thanks']);
  expect(app.admin.get(inMidterm)).toMatchObject({ q1: 5, submitted: true });
  expect(app.admin.get(record)).toMatchObject({ q1: 1, submitted: false });
  await app.reaches(selectOtherSurveys, [{ label: LABEL }]);
});

it('never shows one survey’s remembered questions over the other’s records', async () => {
  const app = startWithMidterm();
  await app.signIn();
  await app.pass(SECOND);
  app.reload();
  await app.pass(5 * SECOND);
  // By the reducer alone, as a saga may bring the other's questions at once.
  expect(selectQuestions(rootReducer(app.state(), surveyPicked(MIDTERM)))).toBeNull();
  app.dispatch(surveyPicked(MIDTERM));
  await app.reaches((state) => selectQuestions(state)?.[0].description, 'So far');
});

it.each([
  ['starts later', (app) => app.college.setPeriod('postponed')],
  ['has no dates', (app) => app.admin.put(`surveyperiod/${LABEL}`, null)],
  ['has no records', (app) => app.admin.put(records, null)],
])('shows the further survey if the main one %s', async (_, arrange) => {
  const app = startWithMidterm();
  arrange(app);
  await app.signIn();
  expect(app.select(selectLabel)).toBe(MIDTERM);
});

it('says when a further survey opens, if neither is open', async () => {
  const app = startWithMidterm({ start: '17/11/2026' });
  app.college.setPeriod('postponed');
  await app.signIn({ screen: 'notStarted' });
  expect(app.select(selectLabel)).toBe(LABEL);
  expect(app.select(selectOtherSurveys)).toEqual([{ label: MIDTERM, opens: '17/11/2026' }]);
});

it('names the survey of a refusal that is not the one on screen', async () => {
  const app = startWithMidterm();
  await app.signIn();
  app.dispatch(surveyPicked(MIDTERM));
  await app.reaches(shown, [MIDTERM, 'survey']);
  app.network.set('down');
  app.rate('q1', 5);
  app.dispatch(surveyPicked(LABEL));
  app.admin.put(inMidterm, null);
  app.network.set('fast');
  await app.reaches(selectSaveStatus, 'refused');
  expect(describeEntry(app.state(), app.select(selectRefused)[0])).toBe(
    '“Half way”: ART101, “So far”: Strongly Agree',
  );
});

it('opens the main survey under rules that refuse the list of surveys', async () => {
  const app = startWithMidterm();
  app.setRules({ ...generateRules(SETTINGS).rules, SurveyInfo: { '.read': false } });
  await app.signIn();
  expect([app.select(selectLabel), app.select(selectOtherSurveys)]).toEqual([LABEL, []]);
});
