import { record, records, startAnswering, startApp } from '../../../test/support/sagaHarness';
import {
  LABEL,
  LECTURER,
  LECTURER_COMMENT,
  LECTURER_RATING,
  NEXT_LABEL,
  SETTINGS,
} from '../../../test/simulation/world/college';
import { NOT_APPLICABLE } from '../../domain/questionnaire';
import { MINUTE, SECOND } from '../../domain/time';
import { generateRules } from '../../site/rules';
import { describeEntry } from '../../ui/survey/describeEntry';
import { selectRefused, selectSaveStatus } from '../outbox/selectors';
import { commentTyped } from '../outbox/slice';
import { periodChanged } from '../period/slice';
import { selectModuleProgress } from '../questions/selectors';
import { selectQuestions } from './selectors';
import { selectLoadingReason, selectScreen } from '../screen';

const SHARED = ['q1', 'q2', 'q17'];
const OWN = ['q1', 'q2', 'q3', 'q17', 'q18', 'q19'];

const fields = (state) => selectQuestions(state)?.map(({ fieldname }) => fieldname);
const progress = (state) => selectModuleProgress(state, 'ART101');

async function startWithOwnQuestions(calendar?) {
  const app = startApp(calendar);
  app.college.importOwnQuestions();
  await app.signIn();
  await app.pass(500);
  return app;
}

it('shows nothing until it knows whether the period has its own questions', async () => {
  const app = await startWithOwnQuestions();
  expect(app.select(fields)).toEqual(OWN);
  const stillLoading = { ...app.state(), questionnaire: { status: 'LOADING', isOwn: false } };
  expect(selectScreen(stillLoading)).toBe('loading');
});

it('shows no questionnaire of a later format, and keeps what is waiting', async () => {
  const app = await startWithOwnQuestions();
  app.rate('q1', 2);
  app.admin.put(`Questionnaire/${LABEL}/format`, 99);
  await app.pass(10 * SECOND);
  expect([app.select(selectScreen), app.select(selectLoadingReason)]).toEqual([
    'loading',
    'tooNew',
  ]);
  expect([app.admin.get(`${record}/q1`), app.state().outbox.entries.length]).toEqual([null, 1]);
});

it('follows an import during the survey, and ignores a copy that has no index', async () => {
  const app = await startAnswering();
  app.college.importOwnQuestions();
  await app.reaches(fields, OWN);
  app.admin.put(`Questionnaire/${LABEL}/QuestionKey`, null);
  await app.reaches(fields, SHARED);
});

it('keeps its own questions in a survey that runs into the next semester', async () => {
  const app = await startWithOwnQuestions('surveysOverlap');
  app.admin.put(`Questionnaire/${NEXT_LABEL}`, null);
  await app.pass(MINUTE);
  app.reload();
  await app.pass(5 * SECOND);
  expect(app.select(fields)).toEqual(OWN);
  app.admin.patch(records, { 'ART101/submitted': true, 'BIO202/submitted': true });
  await app.reaches(selectScreen, 'thanks');
  app.dispatch(periodChanged(NEXT_LABEL));
  await app.reaches(fields, SHARED);
});

it("falls back on Question under rules that do not know a period's own", async () => {
  const app = startApp();
  app.setRules({ ...generateRules(SETTINGS).rules, Questionnaire: { '.read': false } });
  await app.signIn();
  await app.world.scheduler.pass(MINUTE, () => app.select(selectScreen) !== 'survey');
  expect([app.select(selectScreen), app.select(fields)]).toEqual(['survey', SHARED]);
});

it('counts a statement once for each lecturer, and "Not applicable" as answered', async () => {
  const app = await startWithOwnQuestions();
  app.rate('q1', NOT_APPLICABLE);
  app.rate(LECTURER_RATING, 4);
  await app.reaches(progress, { rated: 2, total: 3 });
  app.admin.patch(`${record}/taughtBy`, { 'tom@college,example': 'Tom' });
  await app.reaches(progress, { rated: 2, total: 4 });
  app.admin.put(`${record}/taughtBy`, null);
  await app.reaches(progress, { rated: 1, total: 2 });
});

it('keeps every kind of answer through an offline reload, and then sends it', async () => {
  const app = await startWithOwnQuestions();
  app.network.set('down');
  app.rate('q2', NOT_APPLICABLE);
  app.rate(LECTURER_RATING, 5);
  app.dispatch(commentTyped({ module: 'ART101', field: LECTURER_COMMENT, value: 'Clear' }));
  app.dispatch(commentTyped({ module: 'ART101', field: 'q3', value: 'More labs' }));
  await app.pass(SECOND);
  app.reload();
  await app.reaches(progress, { rated: 2, total: 3 });
  expect(app.select(fields)).toEqual(OWN);
  app.network.set('fast');
  await app.reaches(selectSaveStatus, 'saved');
  expect(app.admin.get(record)).toMatchObject({
    q2: -1,
    q3: 'More labs',
    aboutLecturer: { [LECTURER]: { q18: 5, q19: 'Clear' } },
  });
});

it('tells the student of a queued answer about a lecturer who is no longer theirs', async () => {
  const app = await startWithOwnQuestions();
  app.admin.patch(`Questionnaire/${LABEL}/Question/4`, { item: '5' });
  await app.pass(SECOND);
  app.network.set('down');
  app.rate(LECTURER_RATING, NOT_APPLICABLE);
  app.rate('q1', 3);
  await app.pass(SECOND);
  const described = (state) => state.outbox.entries.map((entry) => describeEntry(state, entry));
  expect(app.select(described)).toContain('ART101, statement 5 about Dr Li Na: Not applicable');

  app.college.removeLecturer('ann', 'ART101');
  app.network.set('fast');
  await app.reaches((state) => selectRefused(state).map((e) => e.refusal), ['lecturerRemoved']);
  await app.reaches(described, ['ART101, statement 5 about li.na@college.example: Not applicable']);
  expect(app.admin.get(`${record}/q1`)).toBe(3);
});
