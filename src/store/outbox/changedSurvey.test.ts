/** The survey changes under a student whose answers wait. */
import { record, records, startAnswering } from '../../../test/support/sagaHarness';
import { MINUTE, SECOND } from '../../domain/time';
import { describeEntry } from '../../ui/survey/describeEntry';
import { selectModule } from '../modules/selectors';
import { selectScreen } from '../screen';
import { selectRefused, selectSaveStatus } from './selectors';
import { commentTyped, putBackClicked, resendClicked, submitClicked } from './slice';

const OWN = 'Questionnaire/AY2026/Semester1';
const refusals = (state) => selectRefused(state).map(({ refusal }) => refusal);
const shown = (state) => selectModule(state, 'ART101').answers;

/** Numbers the statements from q1, as an import of a file with no fieldnames does. */
function ask(app, statements, more = []) {
  const Question = [
    ...statements.map((statement, index) => ({
      section: 'A',
      fieldname: `q${index + 1}`,
      ...(typeof statement === 'string' ? { description: statement } : statement),
    })),
    { section: 'G', description: 'Remarks', fieldname: 'q17', type: 'text' },
    ...more,
  ];
  const QuestionKey = Object.fromEntries(Question.map((q, key) => [q.fieldname, String(key)]));
  app.admin.patch(OWN, { Question, QuestionKey, Section: [{ id: 'A' }] });
}

async function start(statements = ['Pace', 'Notes', 'Labs'], more = []) {
  const app = await startAnswering();
  ask(app, statements, more);
  await app.pass(SECOND);
  return app;
}

async function reconnect(app) {
  app.network.set('fast');
  await app.pass(30 * SECOND);
}

// On a silent network the SDK already holds the write, and sends it again by itself.
describe.each(['down', 'silent'])('while the network is %s', (outage) => {
  it('keeps each rating with its statement, and tells of the one that has gone', async () => {
    const app = await start();
    app.network.set(outage);
    [1, 2, 3].forEach((value) => app.rate(`q${value}`, value));
    await app.pass(SECOND);
    ask(app, ['Pace', 'Labs']);
    await reconnect(app);
    expect(app.select(shown)).toEqual({ q1: 1, q2: 3 });
    expect(app.admin.get(record)).toMatchObject({ q1: 1, q2: 3 });
    expect(app.admin.get(`${record}/q3`)).toBeNull();
    expect(app.select(selectRefused).map((entry) => describeEntry(app.state(), entry))).toEqual([
      'ART101, “Notes”: Disagree',
    ]);

    ask(app, ['Pace', 'Labs', 'Notes']);
    await app.reaches(selectSaveStatus, 'saved');
    expect(app.admin.get(`${record}/q3`)).toBe(2);
  });

  it('tells two statements with the same words apart by their sections', async () => {
    const [lectures, labs] = ['A', 'B'].map((section) => ({ section, description: 'Useful' }));
    const app = await start([lectures, labs]);
    app.network.set(outage);
    app.rate('q1', 1);
    await app.pass(SECOND);
    ask(app, [labs]);
    await reconnect(app);
    expect([app.admin.get(`${record}/q1`), app.select(refusals)]).toEqual([
      null,
      ['questionChanged'],
    ]);
  });

  it('shows a comment that it replaces unseen, and can put it back', async () => {
    const phone = await start();
    phone.network.set(outage);
    const laptop = phone.openTab('laptop1');
    await laptop.signIn();
    laptop.type('A long and careful comment');
    await laptop.reaches(selectSaveStatus, 'saved');
    phone.type('ok');
    phone.dispatch(submitClicked());
    await phone.pass(3 * SECOND);
    await reconnect(phone);
    expect(phone.admin.get(record)).toMatchObject({ q17: 'ok', submitted: false });
    const older = phone.select(selectRefused).find(({ kind }) => kind === 'answer');
    expect(older).toMatchObject({ refusal: 'overtaken', value: 'A long and careful comment' });

    phone.dispatch(putBackClicked(older.id));
    phone.dispatch(resendClicked());
    await phone.reaches(selectScreen, 'thanks');
    expect(phone.admin.get(`${record}/q17`)).toBe('A long and careful comment');
    expect(phone.select(refusals)).toEqual([]);
  });

  it('does not take its own earlier drafts for another device’s', async () => {
    const app = await start();
    app.type('Too fast');
    await app.reaches(selectSaveStatus, 'saved');
    app.network.losesNextAck = 'halfOpen';
    app.type('Too slow');
    await app.pass(3 * SECOND);
    app.network.set(outage);
    for (const text of ['Too', 'Fine']) {
      app.type(text);
      await app.pass(3 * SECOND);
    }
    await reconnect(app);
    expect([app.admin.get(`${record}/q17`), app.select(refusals)]).toEqual(['Fine', []]);
  });

  const aboutLecturer = {
    description: 'Clear',
    fieldname: 'q18',
    type: 'rating',
    about: 'lecturer',
  };

  it.each([
    ['a statement', (app) => ask(app, ['Pace', 'Room'], [aboutLecturer])],
    ['a lecturer', (app) => app.admin.put(`${record}/taughtBy`, { 'li@college,example': 'Li' })],
  ])('holds a submission back if %s is added, until the student decides', async (_, add) => {
    const app = await start(['Pace'], [aboutLecturer]);
    app.network.set(outage);
    app.dispatch(submitClicked());
    await app.pass(SECOND);
    add(app);
    await reconnect(app);
    expect([app.admin.get(`${record}/submitted`), app.select(refusals)]).toEqual([
      false,
      ['unseenQuestions'],
    ]);
    app.dispatch(resendClicked());
    await app.reaches(selectScreen, 'thanks');
  });
});

it('does not claim to have replaced a comment if the survey had closed', async () => {
  const phone = await start();
  phone.network.set('down');
  phone.admin.patch(record, { q17: 'From the laptop', 'editedAt/q17': 1 });
  phone.type('ok');
  phone.college.setPeriod('closed');
  await reconnect(phone);
  expect(phone.select(refusals)).toEqual(['closed']);
  phone.college.setPeriod('open');
  await phone.pass(10 * SECOND);
  expect(phone.select(selectRefused)).toMatchObject([{ value: 'From the laptop' }]);
});

it('does not claim to have replaced a comment if the server gave no reason', async () => {
  const phone = await start();
  phone.network.set('down');
  phone.admin.patch(record, { q17: 'From the laptop', 'editedAt/q17': 1 });
  phone.type('ok');
  phone.setRules({ '.read': true });
  await reconnect(phone);
  expect(phone.select(refusals)).toEqual(['denied']);
});

describe.each([
  ['closed', (app, is) => app.college.setPeriod(is ? 'closed' : 'open')],
  ['locked', (app, is) => app.admin.put(`${record}/submitted`, is)],
])('answers refused as %s', (reason, setCause) => {
  async function refuseThenAllowOffline() {
    const app = await start();
    app.network.set('down');
    app.rate('q1', 4);
    app.type('A long comment');
    setCause(app, true);
    await reconnect(app);
    expect(app.select(refusals)).toEqual([reason, reason]);
    setCause(app, false);
    await app.reaches(refusals, []);
    return app;
  }

  it('are back in their fields once they can be accepted, so typing continues them', async () => {
    const app = await refuseThenAllowOffline();
    expect(app.select(shown)).toEqual({ q1: 4, q17: 'A long comment' });
    app.type(`${app.select(shown).q17}s`);
    await app.reaches(selectSaveStatus, 'saved');
    expect(app.admin.get(record)).toMatchObject({ q1: 4, q17: 'A long comments' });
  });

  it('are sent before a submission', async () => {
    const app = await refuseThenAllowOffline();
    app.dispatch(submitClicked());
    await app.reaches(selectScreen, 'thanks');
    expect(app.admin.get(record)).toMatchObject({ q1: 4, q17: 'A long comment' });
  });
});

it('keeps a refused comment beside what is then typed into its empty box', async () => {
  const app = await start();
  app.setRules({ '.read': true });
  app.type('A long comment');
  await app.reaches(refusals, ['denied']);
  app.type('x');
  await app.pass(10 * SECOND);
  expect(app.select(selectRefused).map(({ value }) => value)).toEqual(['A long comment', 'x']);
});

it('offers to put a comment back under a question whose words were corrected', async () => {
  const app = await start([{ description: 'Remaks', type: 'text' }]);
  app.network.set('down');
  app.dispatch(commentTyped({ module: 'ART101', field: 'q1', value: 'Good' }));
  ask(app, [{ description: 'Your remarks', type: 'text' }]);
  await reconnect(app);
  app.dispatch(putBackClicked(app.select(selectRefused)[0].id));
  await app.reaches(selectSaveStatus, 'saved');
  expect(app.admin.get(`${record}/q1`)).toBe('Good');
});

it('does not put a comment back over the comment on another question', async () => {
  const [best, worst] = ['Best', 'Worst'].map((description) => ({ description, type: 'text' }));
  const app = await start([best, worst]);
  app.network.set('down');
  app.dispatch(commentTyped({ module: 'ART101', field: 'q1', value: 'The labs' }));
  app.dispatch(commentTyped({ module: 'ART101', field: 'q2', value: 'The exam' }));
  ask(app, [worst]);
  await reconnect(app);
  app.dispatch(putBackClicked(app.select(selectRefused)[0].id));
  await app.pass(10 * SECOND);
  expect(app.admin.get(`${record}/q1`)).toBe('The exam');
  expect(app.select(selectRefused)).toMatchObject([{ value: 'The labs' }]);
});

it('does not let a submission lock out a comment whose question was corrected', async () => {
  const app = await start([{ description: 'Remaks', type: 'text' }]);
  const type = (value) => app.dispatch(commentTyped({ module: 'ART101', field: 'q1', value }));
  app.admin.put(records, { ART101: app.admin.get(record) });
  type('Good, but');
  await app.reaches(selectSaveStatus, 'saved');
  app.network.set('down');
  type('Good, though too fast');
  app.dispatch(submitClicked());
  ask(app, [{ description: 'Your remarks', type: 'text' }]);
  await reconnect(app);
  expect(app.select(refusals)).toEqual(['questionChanged', 'heldBack']);
  app.dispatch(putBackClicked(app.select(selectRefused)[0].id));
  app.dispatch(resendClicked());
  await app.reaches(selectScreen, 'thanks');
  expect(app.admin.get(`${record}/q1`)).toBe('Good, though too fast');
});

it.each([
  ['is lifted', (app) => app.admin.put(`${OWN}/pausedAt`, null)],
  ['ends by itself', (app) => app.pass(5 * MINUTE)],
])('waits while an import has paused the survey, until the pause %s', async (_, end) => {
  const app = await startAnswering({ keep: true });
  app.admin.put(`${OWN}/pausedAt`, { '.sv': 'timestamp' });
  app.rate('q1', 2);
  await app.pass(20 * SECOND);
  expect([app.admin.get(`${record}/q1`), app.select(selectSaveStatus)]).toEqual([null, 'saving']);
  await end(app);
  await app.reaches(selectSaveStatus, 'saved');
  expect(app.admin.get(`${record}/q1`)).toBe(2);
});

it('names a removed module by its code, not its key', async () => {
  const app = await start();
  app.admin.put(`${records}/6~2E006`, { modulecode: '6.006' });
  await app.pass(SECOND);
  app.rate('q1', 5, '6~2E006');
  app.admin.put(`${records}/6~2E006`, null);
  await app.reaches(refusals, ['removed']);
  expect(describeEntry(app.state(), app.select(selectRefused)[0])).toMatch(/^6\.006, /);
});
