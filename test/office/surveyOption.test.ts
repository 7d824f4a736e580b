import { forTerminal } from '../../src/office/cli/wording';
import { readSurveys, runningPeriod } from '../../src/office/core/survey/defaultPeriod';
import { listPeriods } from '../../src/office/core/survey/listPeriods';
import { periodsWithRecords } from '../../src/office/core/survey/questionnaire';
import { advice } from '../../src/office/text/message';
import { emailOf, keyOf, question } from '../support/endedPeriod';
import { useEndedPeriod } from './ending';
import { PERIOD, record } from './support';

const office = useEndedPeriod();
const MIDTERM = `${PERIOD}-midterm`;
const EARLIER = 'AY2025/Semester3';
const IN_MIDTERM = ['--survey', 'midterm'];
const DAYS = ['--start', '12/11/2026', '--closed', '20/11/2026'];
const PUPIL = emailOf('pupil1');

const QUESTIONNAIRE = {
  format: 2,
  Question: {
    a: question('A', 'pace', { type: 'bipolar', options: ['Slow', 'Right', 'Fast'] }),
    b: question('A', 'lab', { notApplicable: true, notApplicableLabel: 'I had no lab' }),
  },
  QuestionKey: { pace: 'a', lab: 'b' },
};

beforeEach(() =>
  office.patch({
    [`SurveyInfo/${MIDTERM}`]: { title: 'Mid-term feedback', formative: true },
    [`Questionnaire/${MIDTERM}`]: QUESTIONNAIRE,
    [`Survey/${MIDTERM}/pupil1/M1`]: record('M1', { pace: 3, lab: -1, _forms: ['lab'] }),
    [`Roster/${MIDTERM}/pupil1/email`]: PUPIL,
  }),
);

test('--survey chooses the survey, and one that nobody added is refused with the list', async () => {
  await office.succeed('period', ...DAYS, ...IN_MIDTERM);
  expect(await office.get(`surveyperiod/${PERIOD}/closed`)).toBe('10/11/2026');
  const { out } = await office.succeed('status', ...IN_MIDTERM);
  expect(out).toMatch(/^AY2026\/Semester1 \(midterm\) is open.*0 of 1 student/s);
  expect((await office.succeed('surveys')).out).toMatch(
    /^The main survey\n.* is closed.*\nMid-term feedback \(--survey midterm\), formative\n.* is open/,
  );
  const remind = ['remind', '--dry-run', '--site', 'https://survey.college.example'];
  expect((await office.succeed(...remind, ...IN_MIDTERM)).err).toContain(
    'Subject: Your Mid-term feedback at',
  );
  expect(await office.fail('period', ...DAYS, '--survey', 'mid')).toContain(
    'no survey named "mid". It has its main survey and "midterm".',
  );
  expect(await office.fail('status', '--survey', '../x')).toContain('letters, digits and hyphens');
});

test('surveys add makes one that the other commands then take', async () => {
  const { err } = await office.succeed(
    'surveys',
    'add',
    'Labs',
    '--title',
    'Lab check',
    '--formative',
  );
  expect(err).toContain(`--period ${PERIOD} --survey labs`);
  expect(await office.get(`SurveyInfo/${PERIOD}-labs`)).toEqual({
    title: 'Lab check',
    formative: true,
  });
  expect((await office.succeed('status', '--survey', 'labs')).out).toContain('0 of 26 enrolments');
  expect(await office.fail('surveys', 'remove')).toContain('too many arguments');
});

test("with no questions of its own it gets no dates, and never the main survey's questions", async () => {
  await office.put('Questionnaire', null);
  expect(await office.fail('period', ...DAYS, ...IN_MIDTERM)).toContain('no questions of its own');
  expect(await office.get(`surveyperiod/${MIDTERM}`)).toBeNull();
  expect((await office.succeed('status', ...IN_MIDTERM)).err).toContain(
    'no questions yet. Run "import questions --survey midterm"',
  );
});

test('advice gives the options that choose the survey', () => {
  expect(forTerminal(advice('setDatesAgain', MIDTERM, 'A', 'B'))).toBe(
    `Run "period --period ${PERIOD} --survey midterm --start A --closed B".`,
  );
});

test('it is listed under its period, and follows only surveys of its own name', async () => {
  await office.patch({
    [`Survey/${EARLIER}/a/M1/q1`]: 1,
    [`Survey/${EARLIER}-midterm/a/M1/q1`]: 1,
  });
  const { labels, surveys } = await listPeriods(office.context());
  expect(labels.slice(-2)).toEqual([PERIOD, EARLIER]);
  expect(surveys).toMatchObject([{ id: MIDTERM, period: PERIOD, title: 'Mid-term feedback' }]);
  expect(await periodsWithRecords(office.context(), PERIOD)).toEqual([EARLIER]);
  expect(await periodsWithRecords(office.context(), MIDTERM)).toEqual([`${EARLIER}-midterm`]);
});

test("the default period goes by that survey's dates, and by its modules'", async () => {
  const running = async (name?: string) =>
    runningPeriod(await readSurveys(office.context(), name)).label;
  await office.patch({
    [`surveyperiod/${EARLIER}`]: { start: '01/09/2026', closed: '20/09/2026' },
    [`surveyperiod/${EARLIER}-resit`]: { start: '01/11/2026', closed: '20/11/2026' },
  });
  expect([await running(), await running('resit')]).toEqual([PERIOD, EARLIER]);
  await office.put(`SurveyInfo/${EARLIER}/moduleDates/closed`, '20/12/2026');
  expect(await running()).toBe(EARLIER);
  await office.put(`surveyperiod/${PERIOD}/closed`, '30/11/2026');
  expect(await running()).toBe(PERIOD);
});

test("a student's export, new address and erasure cover it", async () => {
  await office.succeed('export-student', PUPIL, '--out', 'pupil.json');
  const [main, midterm] = JSON.parse(office.read('pupil.json')).periods;
  expect(main).not.toHaveProperty('survey');
  expect(midterm).toMatchObject({ period: PERIOD, survey: 'midterm', title: 'Mid-term feedback' });
  expect(midterm.modules[0].answers.map(({ meaning }) => meaning).sort()).toEqual([
    'Fast',
    'I had no lab',
  ]);

  await office.patch({
    [`Extension/${keyOf('pupil1')}/${MIDTERM}/modules/M1/closed`]: '30/11/2026',
    [`Reminded/${MIDTERM}/first@2026-11-12/${keyOf('pupil1')}/sentAt`]: 1,
  });
  await office.succeed('rename', PUPIL, emailOf('newname'), '--yes');
  expect(await office.get(`Survey/${MIDTERM}`)).toEqual({
    newname: { M1: expect.objectContaining({ pace: 3, _forms: ['lab'] }) },
  });
  expect(JSON.stringify(await office.get(''))).not.toContain(keyOf('pupil1'));

  expect((await office.succeed('erase', emailOf('newname'))).err).toContain('(midterm): 1 module');
  expect(JSON.stringify(await office.get(''))).not.toContain('newname');
});
