/** Questions have their own options and forms, and the office changes those while entries wait. */
import { LABEL } from '../../../test/simulation/world/college';
import { record, records, startAnswering } from '../../../test/support/sagaHarness';
import { SECOND } from '../../domain/time';
import { describeEntry } from '../../ui/survey/describeEntry';
import { fileOf, problemReport } from '../problem/report';
import { selectModuleProgress } from '../questions/selectors';
import { selectScreen } from '../screen';
import { selectRefused, selectSaveStatus } from './selectors';
import { submitClicked } from './slice';

const PACE = { statement: 'Pace', type: 'bipolar', options: ['Slow', 'Right', 'Fast'] };
const LAB = { statement: 'Useful', type: 'rating', forms: ['lab'] };
const ONLINE = { ...LAB, forms: ['online'] };

const refused = (state) =>
  selectRefused(state).map((entry) => `${entry.refusal}: ${describeEntry(state, entry)}`);

function ask({ admin }, questions) {
  const Question = questions.map((q, index) => ({
    section: 'A',
    fieldname: `q${index + 1}`,
    ...q,
  }));
  const QuestionKey = Object.fromEntries(Question.map((q, key) => [q.fieldname, String(key)]));
  admin.put(`Questionnaire/${LABEL}`, { format: 2, Question, QuestionKey, Section: [{ id: 'A' }] });
}

async function start(questions) {
  const app = await startAnswering();
  ask(app, questions);
  app.admin.put(`${record}/_forms`, ['lab']);
  await app.pass(SECOND);
  return app;
}

async function reconnect(app) {
  app.network.set('fast');
  await app.pass(30 * SECOND);
}

it('counts and takes only what each module asks', async () => {
  const app = await start([PACE, LAB, ONLINE]);
  for (const module of ['ART101', 'BIO202']) {
    for (const field of ['q1', 'q2', 'q3']) app.rate(field, 3, module);
  }
  await app.reaches(selectSaveStatus, 'saved');
  expect(['ART101', 'BIO202'].map((key) => selectModuleProgress(app.state(), key))).toEqual([
    { rated: 2, total: 2 },
    { rated: 1, total: 1 },
  ]);
  expect(Object.keys(app.admin.get(`${record}/editedAt`)).sort()).toEqual(['q1', 'q2']);
});

describe.each(['down', 'silent'])('while the network is %s', (outage) => {
  it.each([
    ['its options are turned round', PACE, { options: PACE.options.toReversed() }, 'Slow'],
    ['its type changes', PACE, { type: 'choice' }, 'Slow'],
    ['it gets options', { statement: 'Pace', type: 'rating' }, PACE, 'Strongly Disagree'],
  ])('refuses an answer if %s, and sends it if that is undone', async (_, was, change, words) => {
    const app = await start([was]);
    app.network.set(outage);
    app.rate('q1', 1);
    await app.pass(SECOND);
    ask(app, [{ ...was, ...change }]);
    await reconnect(app);
    expect(app.admin.get(`${record}/q1`)).toBeNull();
    expect(app.select(refused)).toEqual([`questionChanged: ART101, “Pace”: ${words}`]);
    ask(app, [LAB, was]);
    await app.reaches(selectSaveStatus, 'saved');
    expect(app.admin.get(`${record}/q2`)).toBe(1);
  });

  it('holds a submission back if a module gets a form, even one that another has', async () => {
    const app = await start([PACE, LAB]);
    app.network.set(outage);
    app.dispatch(submitClicked());
    await app.pass(SECOND);
    app.admin.put(`${records}/BIO202/_forms`, ['lab']);
    await reconnect(app);
    expect(app.select(refused)).toEqual(['unseenQuestions: Your submission of ART101, BIO202']);
  });
});

it('refuses the answer of a form that has gone, though another form has its words', async () => {
  const app = await start([LAB, ONLINE]);
  app.network.set('down');
  app.rate('q1', 4);
  app.admin.put(`${record}/_forms`, ['online']);
  app.reload();
  await reconnect(app);
  expect(app.select(refused)).toEqual(['questionChanged: ART101, “Useful”: Agree']);
  expect([app.admin.get(`${record}/q1`), app.admin.get(`${record}/q2`)]).toEqual([null, null]);
  app.admin.put(`${record}/_forms`, ['lab']);
  await app.reaches(selectSaveStatus, 'saved');
  expect(app.admin.get(`${record}/q1`)).toBe(4);
});

it('submits if a form is taken away, or gets a question that no module of theirs asks', async () => {
  const app = await start([PACE, LAB]);
  app.network.set('down');
  app.dispatch(submitClicked());
  app.admin.put(`${record}/_forms`, null);
  ask(app, [PACE, LAB, ONLINE]);
  await reconnect(app);
  expect(app.select(selectScreen)).toBe('thanks');
});

it('keeps options, forms and module keys out of a problem report', async () => {
  const app = await start([{ ...PACE, notApplicable: true, notApplicableLabel: 'Absent' }, LAB]);
  app.admin.put(`${records}/Thesis`, { modulecode: 'Thesis', _forms: ['lab'] });
  await app.pass(SECOND);
  app.network.set('down');
  app.rate('q1', 3);
  app.dispatch(submitClicked());
  const file = fileOf(problemReport(app.tab.page.app.recentActions, app.state()));
  expect(file).toContain('formsOf');
  expect(file).not.toMatch(/Pace|Slow|Fast|Absent|\blab\b|Thesis/);
});
