/** Sets up the example university, and then changes it. The core runs as an officer, under the rules. */
import { readFileSync } from 'node:fs';
import { addSurvey } from '../../src/office/core/setup/addSurvey';
import { findStaleInstants } from '../../src/office/core/setup/dates';
import { applyEnrolments } from '../../src/office/core/setup/enrolments/apply';
import { readEnrolments } from '../../src/office/core/setup/enrolments/file';
import { planEnrolments } from '../../src/office/core/setup/enrolments/plan';
import { readModulesFile } from '../../src/office/core/setup/modules/file';
import { applyModules, planModules } from '../../src/office/core/setup/modules/plan';
import { listSources } from '../../src/office/core/setup/start';
import { readState } from '../../src/office/core/survey/state';
import { demoPeriod, demoQuestionnaire } from '../../src/office/demo/data';
import { atWrite, countWrites, cutAtWrite, useEndedPeriod } from './ending';
import { example, NOW, PERIOD } from './support';

const office = useEndedPeriod();
const MIDTERM = `${PERIOD}-midterm`;
const NEXT = 'AY2026/Semester2';
const AMARA = `Survey/${PERIOD}/amara`;
const NEW_SURVEY = { name: 'midterm', title: 'Mid-term feedback', formative: true };

const given = (name: string) => example(`university/${name}.csv`);
const file = (...rows: string[]) => office.write('in.csv', rows.join('\n'));
const edited = (name: string, from: string | RegExp, to: string) =>
  file(readFileSync(given(name), 'utf8').replace(from, to));
const importing = (...argv: string[]) => office.succeed('import', ...argv);
const input = (path: string) => ({ name: path, bytes: readFileSync(path) });
const planOf = async (context, path: string) =>
  planModules(context, await readModulesFile(input(path)), {});

let university;
beforeEach(async () => {
  await office.put('', university ?? null);
  if (university) return;
  // As the example's README has it, in place of the demo.
  await office.patch({ ...demoQuestionnaire(), ...demoPeriod(NOW, office.context().settings) });
  await importing('enrolments', given('enrolments'), '--prune', '--yes');
  for (const kind of ['teaching', 'questions']) await importing(kind, given(kind));
  await office.succeed('period', '--start', '16/11/2026', '--closed', '30/11/2026');
  await importing('modules', given('modules'));
  university = await office.get('');
}, 30_000);

async function refused(...argv: string[]) {
  const before = await office.get('');
  const message = await office.fail(...argv);
  expect(await office.get('')).toEqual(before);
  return message;
}

describe('the questions', () => {
  test('are stored in the second format, which stays out of the shared list', async () => {
    const { format, Question } = await office.get(`Questionnaire/${PERIOD}`);
    expect(format).toBe(2);
    expect(Question.q01).toMatchObject({ statement: 'I knew what I was meant to learn.' });
    expect(Question.q06.options).toHaveLength(11);
    expect(JSON.stringify(Question)).not.toContain('"description"');
    expect(await office.get('Question')).toEqual(demoQuestionnaire().Question);
  });

  test('keep the options of an answer, but for a typing error', async () => {
    await office.put(`${AMARA}/CHE110/hours`, 2);
    const swapped = edited('questions', '2 to 4 | 5 to 8', '5 to 8 | 2 to 4');
    expect(await refused('import', 'questions', swapped, '--correct', 'hours')).toContain(
      'already answered',
    );
    await importing('questions', edited('questions', 'Over 8', 'Over eight'), '--correct', 'hours');
    expect(await office.get(`Questionnaire/${PERIOD}/Question/q05/options/3`)).toBe('Over eight');
  });

  test('cannot leave a form empty, and say which answers a module stops asking for', async () => {
    const renamed = edited('questions', ',online,', ',remote,');
    expect(await refused('import', 'questions', renamed)).toContain('"online" (GEO150)');
    await office.patch({ [`${AMARA}/CHE110/safety`]: 4, [`${AMARA}/CHE190/safety`]: 5 });
    const { err } = await importing(
      'questions',
      edited('questions', 'lab; placement', 'placement; studio'),
    );
    expect(err).toContain(
      '1 enrolment with answers to questions that the module no longer asks: CHE110 (safety)',
    );
    expect(err).toContain('No module has the form "studio"');
    expect(await office.get(`${AMARA}/CHE110/safety`)).toBe(4);
  });

  test("start the next period, with its modules' forms and none of their dates", async () => {
    expect(await listSources(office.context({ label: NEXT }))).toEqual([PERIOD]);
    await importing(
      'enrolments',
      file('E-mail,Code,Module name', 'zoe@college.example,CHE190,Industry'),
      '--period',
      NEXT,
    );
    await importing('questions', '--from', PERIOD, '--period', NEXT);
    expect(await office.get(`Questionnaire/${NEXT}`)).toEqual(
      university.Questionnaire.AY2026.Semester1,
    );
    const forms = ['lab', 'placement'];
    expect(await office.get(`Offering/${NEXT}`)).toEqual({
      CHE190: { modulecode: 'CHE190', forms },
    });
    expect(await office.get(`Survey/${NEXT}/zoe/CHE190/_forms`)).toEqual(forms);
    expect(await refused('import', 'questions', '--from', 'AY2024/Semester1')).toContain(
      'no questions',
    );
  });
});

describe('the modules', () => {
  const LATER = ['Module code,Forms,Closes', 'CHE190,lab,20/11/2026', 'HIS101,online,'];

  test('reach their records, and a second import changes nothing', async () => {
    const { CHE190, GEO230 } = await office.get(AMARA);
    expect(CHE190).toMatchObject({
      _forms: ['lab', 'placement'],
      _dates: { closed: '30/10/2026', closesAt: Date.parse('2026-10-31T00:00:00+08:00') },
    });
    expect(Object.keys(GEO230).sort()).toEqual([
      'modulecode',
      'modulename',
      'submitted',
      'taughtBy',
    ]);
    expect(await office.get(`SurveyInfo/${PERIOD}`)).toEqual({
      moduleDates: { start: '19/10/2026', closed: '18/12/2026' },
    });
    expect((await importing('modules', given('modules'))).out).toMatch(
      /^6 modules: .* for 0 students/,
    );
    const settings = { ...office.context().settings, timeZone: 'Europe/London' };
    await office.put(`surveyperiod/${PERIOD}`, { start: '16/11/2026' });
    expect((await findStaleInstants(office.context({ settings }))).problem).toContain(
      "modules' own dates",
    );
  });

  test('reach a later enrolment, or say that its code is written otherwise', async () => {
    await importing('modules', file('Module code,Forms', 'ART1,online'));
    const rows = ['zoe@college.example,GEO150,Reading the Weather', 'zoe@college.example,art1,Art'];
    const { err } = await importing('enrolments', file('E-mail,Code,Module name', ...rows));
    expect(err).toContain('The modules file has "ART1" for "art1"');
    expect(await office.get(`Survey/${PERIOD}/zoe/GEO150`)).toEqual(
      await office.get(`${AMARA}/GEO150`),
    );
  });

  test('that lead nowhere are named by row', async () => {
    const message = await refused(
      'import',
      'modules',
      file(
        'Module code,Forms,Opens,Closes,Same as',
        'CHE110,labs,,,',
        'CHE190,,,01/11/2026,',
        'GEO150,,,18/12/2062,',
        'HIS230,,,,GEO999',
        'his101,,,,',
      ),
    );
    expect(message).toContain('Row 2: no question is in the form "labs"');
    expect(message).toContain(
      "Row 3: CHE190 would close on 01/11/2026, before it opens on 16/11/2026, the survey's",
    );
    expect(message).toContain('Row 4: 18 December 2062 is too far');
    expect(message).toContain('Row 5: "Same as" is "GEO999"');
    expect(message).toContain('Row 6: the module code "his101" is "HIS101"');
  });

  test("stop the survey's dates from reversing theirs", async () => {
    await importing('modules', file('Module code,Closes', 'HIS101,20/11/2026'));
    expect(await refused('period', '--start', '21/11/2026')).toContain(
      'HIS101 (21/11/2026 to 20/11/2026)',
    );
  });

  test('say what a change takes from students, and --prune keeps every answer', async () => {
    await office.patch({
      [`${AMARA}/CHE190/supervisor`]: 1,
      [`Extension/amara@college,example/${PERIOD}/closed`]: '05/12/2026',
    });
    const pruning = ['modules', file('Module code,Closes', 'CHE110,25/11/2026'), '--prune'];
    const before = await office.get('');
    const { out, err } = await importing(...pruning, '--dry-run');
    expect(await office.get('')).toEqual(before);
    expect(out).toContain('changed: CHE110 (Forms: lab, Closes: 25 November 2026');
    expect(err).toContain('no longer asks: CHE190 (supervisor)');
    expect(err).toContain('give it again: amara@college.example in CHE110.');
    await importing(...pruning);
    const { _forms, _dates, supervisor } = await office.get(`${AMARA}/CHE190`);
    expect([_forms, _dates, supervisor]).toEqual([undefined, undefined, 1]);
    expect(await office.get(`SurveyInfo/${PERIOD}/moduleDates`)).toEqual({ closed: '25/11/2026' });
  });

  test('are finished by a second run wherever the first is cut off, and undo no answer', async () => {
    const path = file(...LATER);
    const run = async (context) => applyModules(context, await planOf(office.context(), path));
    const answer = () => office.put(`${AMARA}/CHE190/aims`, 4);
    const writes = await countWrites(office.context(), run);
    await answer();
    const whole = await office.get('Survey');
    expect(whole.AY2026.Semester1.amara.CHE190).toMatchObject({
      _forms: ['lab'],
      _dates: { closed: '20/11/2026' },
    });
    for (let n = 1; n < writes; n++) {
      await office.put('', university);
      await expect(run(cutAtWrite(office.context(), n, 'request'))).rejects.toThrow('offline');
      expect((await readState(office.context())).unfinished).toHaveLength(1);
      await run(atWrite(office.context(), 1, answer));
      expect(await office.get('Survey')).toEqual(whole);
      expect((await readState(office.context())).unfinished).toEqual([]);
    }
  });

  test("reach a student who is enrolled from an older plan, and do not undo a colleague's", async () => {
    const context = office.context();
    const late = input(
      file('E-mail,Code,Module name', 'zoe@college.example,HIS101,Cities of the Past'),
    );
    const enrolments = await planEnrolments(
      context,
      'late',
      await readEnrolments(late, context.settings),
      {},
    );
    const older = await planOf(context, file('Module code,Faculty', 'HIS101,Arts'));
    await importing('modules', file(...LATER));
    await applyEnrolments(context, enrolments, null);
    expect(await office.get(`Survey/${PERIOD}/zoe/HIS101/_forms`)).toEqual(['online']);
    await expect(applyModules(context, older)).rejects.toThrow('have changed since');
  });

  test('are as they are today in a restored or renamed record, whose answers keep their options', async () => {
    await office.patch({ [`${AMARA}/CHE190/suggest`]: 11, [`${AMARA}/CHE190/hours`]: 2 });
    await importing(
      'enrolments',
      edited('enrolments', /^amara.*\n/gm, ''),
      '--prune',
      '--backup',
      'saved.json',
    );
    await importing('modules', file(...LATER));
    await importing('questions', edited('questions', 'Under 2 | ', ''));
    expect((await office.succeed('restore', 'saved.json')).err).toContain(
      'answers to hours are not put back',
    );
    await office.succeed('rename', 'amara@college.example', 'ama@college.example');
    const record = await office.get(`Survey/${PERIOD}/ama/CHE190`);
    expect(record).toMatchObject({
      suggest: 11,
      _forms: ['lab'],
      _dates: { closed: '20/11/2026' },
    });
    expect(record).not.toHaveProperty('hours');
  });
});

describe('a further survey', () => {
  test('starts from the enrolments, teaching and cross-listings, and from nothing else', async () => {
    await office.patch({ [`${AMARA}/CHE190/aims`]: 4, [`${AMARA}/CHE190/submitted`]: true });
    const { summary } = await addSurvey(office.context(), NEW_SURVEY);
    expect(summary).toContain('35 enrolments of 12 students');
    expect(await office.get(`Survey/${MIDTERM}/amara/CHE190`)).toEqual({
      modulecode: 'CHE190',
      modulename: 'Two Weeks in Industry',
      submitted: false,
      taughtBy: { 'r,okafor@college,example': 'Ruth Okafor' },
    });
    for (const tree of ['Roster', 'Teaching']) {
      expect(await office.get(`${tree}/${MIDTERM}`)).toEqual(await office.get(`${tree}/${PERIOD}`));
    }
    expect(await office.get(`Offering/${MIDTERM}/HIS230/sameAs`)).toBe('GEO230');
    expect(await office.get(`SurveyInfo/${MIDTERM}`)).toEqual({
      title: NEW_SURVEY.title,
      formative: true,
    });

    await importing('questions', given('midterm-questions'), '--survey', 'midterm');
    await importing('questions', file('Section,Statement', 'A,Plain'), '--survey', 'midterm');
    expect(await office.get('Question')).toEqual(university.Question);
  });

  test('gets later enrolments when it is added again, and keeps its answers and its promise', async () => {
    await addSurvey(office.context(), NEW_SURVEY);
    await importing(
      'modules',
      file('Module code,Closes', 'HIS101,20/11/2026'),
      '--survey',
      'midterm',
    );
    await office.put(`Survey/${MIDTERM}/amara/CHE110/follow`, 5);
    const late = file('E-mail,Code,Module name', 'zoe@college.example,HIS101,Cities of the Past');
    expect((await importing('enrolments', late)).err).toContain('Run "surveys add midterm" again');
    expect(await office.get(`Survey/${MIDTERM}/zoe`)).toBeNull();

    const { summary } = await addSurvey(office.context(), { name: 'midterm' });
    expect(summary).toMatch(/formative .* 1 new/);
    expect(await office.get(`Survey/${MIDTERM}/zoe/HIS101/_dates/closed`)).toBe('20/11/2026');
    expect(await office.get(`Survey/${MIDTERM}/amara/CHE110/follow`)).toBe(5);
  });

  test('is finished by a second run after it is cut off', async () => {
    const trees = () =>
      Promise.all(['Survey', 'Roster', 'Teaching', 'Offering', 'SurveyInfo'].map(office.get));
    await addSurvey(office.context(), NEW_SURVEY);
    const whole = await trees();
    for (const n of [1, 4, 9]) {
      await office.put('', university);
      await expect(addSurvey(cutAtWrite(office.context(), n, 'reply'), NEW_SURVEY)).rejects.toThrow(
        'offline',
      );
      await addSurvey(office.context(), NEW_SURVEY);
      expect(await trees()).toEqual(whole);
      expect((await readState(office.context({ label: MIDTERM }))).unfinished).toEqual([]);
    }
  });

  test('keeps apart two addresses that share a key, whichever it had first', async () => {
    const enrol = (name, ...flags) =>
      importing(
        'enrolments',
        file('E-mail,Code,Module name', `${name}@college.example,X1,Extra`),
        ...flags,
      );
    await addSurvey(office.context(), NEW_SURVEY);
    await enrol('a-b', '--survey', 'midterm');
    await enrol('a.b');
    await addSurvey(office.context(), NEW_SURVEY);
    const roster = await office.get(`Roster/${MIDTERM}`);
    expect([roster['a-b'].email, roster['a,b@college,example'].email]).toEqual([
      'a-b@college.example',
      'a.b@college.example',
    ]);
    expect(await office.get(`Survey/${MIDTERM}/a,b@college,example/X1/modulename`)).toBe('Extra');
  });

  test.each([
    [{ name: 'mid/term', title: 'Mid' }, 'cannot name a survey'],
    [{ name: 'midterm', title: ' ' }, 'needs a title'],
  ])('is refused as %j', async (survey, reason) => {
    await expect(addSurvey(office.context(), survey)).rejects.toThrow(reason);
    expect(await office.get('')).toEqual(university);
  });
});
