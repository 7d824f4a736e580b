import { ACTIONS } from '../../src/office/core/survey/actions';
import { listPeriods } from '../../src/office/core/survey/listPeriods';
import { readState, whyNot } from '../../src/office/core/survey/state';
import { offeringOf, readSurvey } from '../../src/office/core/survey/survey';
import { keyOf } from '../support/endedPeriod';
import { intercepted, useEndedPeriod } from './ending';
import { example, PERIOD } from './support';

const office = useEndedPeriod();
const dates = (start, closed) => ({ [`surveyperiod/${PERIOD}`]: { start, closed } });
const moreTime = (name, closed) => ({ [`Extension/${keyOf(name)}/${PERIOD}`]: { closed } });
const closing = (state) => ({ [`Closing/${PERIOD}`]: { state, version: 'v' } });

test.each([
  ['undated', { surveyperiod: null }, 'importEnrolments screen'],
  ['waiting', dates('20/11/2026', '30/11/2026'), 'importEnrolments screen'],
  ['open', dates('01/11/2026', '15/11/2026'), 'importEnrolments remind screen'],
  ['extension', moreTime('pupil1', '15/11/2026'), 'importEnrolments remind screen'],
  ['grace', moreTime('pupil1', '14/11/2026'), 'importEnrolments screen'],
  ['grace', dates('01/11/2026', '14/11/2026'), 'importEnrolments screen'],
  ['final', moreTime('removed', '30/11/2026'), 'importEnrolments screen publish close'],
  ['copying', closing('copying'), 'close'],
  ['erasing', closing('erasing'), 'close'],
  ['closed', closing('closed'), 'screen publish close'],
])('the stage is %s with %j, and allows: %s', async (stage, stored, allowed) => {
  await office.patch(stored);
  const state = await readState(office.context());
  const actions = Object.keys(ACTIONS).filter((action) => !whyNot(office.context(), state, action));
  expect(state.stage).toBe(stage);
  expect(
    actions.filter((action) => /Enrol|remind|screen|publish|close/.test(action)).join(' '),
  ).toBe(allowed);
});

test("every module is offered the survey's form and dates, with teaching or without", async () => {
  const survey = await readSurvey(office.context());
  const { questionnaire, window } = survey;
  const forms = [];
  expect([questionnaire.questions.length, window.closed]).toEqual([5, '10/11/2026']);
  expect(offeringOf(survey, 'M1')).toMatchObject({ department: 'Computing', forms, window });
  expect(offeringOf(survey, 'M9')).toMatchObject({ code: 'M9', lecturers: [], forms, window });
});

test.each([
  ['Question/0/type', 'ranking', 'has the type "ranking", which this release does not know'],
  [`Questionnaire/${PERIOD}/format`, 3, 'was set up by a later release'],
  [`Changes/${PERIOD}/unfinished/a`, { action: 'new', entry: '', at: 1 }, 'from a later release'],
])('with %s as %j, nothing is reported or archived', async (path, value, message) => {
  await office.put(path, value);
  for (const command of [
    ['status'],
    ['export', 'summary', '--out', 'out.csv'],
    ['archive', '--confirm', PERIOD],
  ]) {
    expect(await office.fail(...command)).toContain(message);
  }
});

test('a period that the calendar lacks takes no import or backup, unless it has dates', async () => {
  const period = 'AY2026/Semester9';
  const backup = JSON.stringify({ format: 'module-survey-backup-1', period, students: [] });
  const commands = [
    ['restore', office.write('backup.json', backup)],
    ['import', 'enrolments', example('enrolments.csv'), '--period', period],
  ];
  for (const command of commands)
    expect(await office.fail(...command)).toContain(`There is no ${period}`);
  await office.put(`surveyperiod/${period}`, { start: '01/11/2026' });
  for (const command of commands) await office.succeed(...command);
});

test('ten years of periods are listed in under five requests', async () => {
  const past = Array.from(
    { length: 30 },
    (_, n) => `AY${2016 + Math.floor(n / 3)}/Semester${1 + (n % 3)}`,
  );
  await office.patch(Object.fromEntries(past.map((label) => [`Survey/${label}/a/M1/q1`, 1])));
  await office.patch(
    Object.fromEntries(past.slice(1).map((label) => [`surveyperiod/${label}/start`, 'x'])),
  );
  let requests = 0;
  const { labels } = await listPeriods(
    intercepted(office.context(), ['read', 'keys', 'list'], () => requests++),
  );
  const coming = ['AY2026/Semester2', 'AY2026/Semester3', 'AY2027/Semester1'];
  expect(labels.toReversed()).toEqual([...past, PERIOD, ...coming]);
  expect(requests).toBe(4);
});
