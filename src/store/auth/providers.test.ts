import { SETTINGS, STUDENTS } from '../../../test/simulation/world/college';
import { record, startAnswering, startApp } from '../../../test/support/sagaHarness';
import { MINUTE, SECOND } from '../../domain/time';
import { AddressInUse, TIME_TO_LINK } from '../../firebase/addressInUse';
import { selectScreen } from '../screen';
import { settingsRead } from '../settings/slice';
import { linkOfferEnded, signInClicked, verifyClicked } from './slice';

const BOTH = { ...SETTINGS, signIn: [{ provider: 'microsoft' }, { provider: 'google' }] };
const status = (state) => state.auth.status;

describe('an address that needs verifying', () => {
  const outcome = (state) => state.auth.verification.outcome;

  /** Firebase gives these outcomes in turn, each after a second. */
  function answerWith(app, ...outcomes) {
    const steps = [];
    app.tab.page.firebase.verify = (_, step) => {
      steps.push(step);
      return new Promise((resolve) => app.tab.page.after(SECOND, () => resolve(outcomes.shift())));
    };
    return steps;
  }

  async function start(...outcomes) {
    const app = startApp();
    const { firebase } = app.tab.page;
    const signIn = firebase.signIn.bind(firebase);
    firebase.signIn = async (...args) => ({ ...(await signIn(...args)), needsVerifying: true });
    const steps = answerWith(app, 'notYet', ...outcomes);
    await app.signIn({ screen: 'unverified' });
    await app.pass(2 * SECOND);
    return { ...app, steps };
  }

  it('reads and writes nothing until it is verified, and sends one mail for two clicks', async () => {
    const app = await start('sent', 'notYet', 'verified');
    expect([app.select(outcome), app.admin.get('users')]).toEqual([null, null]);
    app.dispatch(verifyClicked('send'));
    app.dispatch(verifyClicked('send'));
    await app.reaches(outcome, 'sent');
    app.dispatch(verifyClicked('check'));
    await app.reaches(outcome, 'notYet');
    app.dispatch(verifyClicked('check'));
    await app.reaches(selectScreen, 'survey');
    expect(app.steps).toEqual(['check', 'send', 'check', 'check']);
    app.reload();
    expect(app.state().auth.user.needsVerifying).toBe(false);
  });

  it('is signed out when left idle', async () => {
    const app = await start();
    await app.reaches(status, 'signedOut', 5 * MINUTE);
    expect(app.tab.sessionStorage.contents).not.toContain(STUDENTS.ann.email);
  });

  it('is signed out if its account has been deleted', async () => {
    const app = await start('signedOut');
    app.dispatch(verifyClicked('send'));
    await app.reaches(status, 'signedOut', 5 * SECOND);
  });
});

describe('an address that has an account under another provider', () => {
  const refused = (state) => state.auth.refused;
  const inUse = new AddressInUse(STUDENTS.ann.email, 'microsoft', 'the proof');

  /** Microsoft is refused. Every later popup stays open. */
  async function start() {
    const app = startApp();
    const choices = [];
    Object.assign(app.tab.page.firebase, {
      signIn: (_, choice) =>
        choices.push(choice) === 1 ? Promise.reject(inUse) : new Promise(() => {}),
      raisePopup: () => true,
    });
    app.dispatch(signInClicked({ provider: 'microsoft' }));
    await app.reaches(refused, { email: STUDENTS.ann.email, provider: 'microsoft' });
    return { ...app, choices };
  }

  it('is linked by the offer’s own button, and not by the next person’s click', async () => {
    const app = await start();
    app.dispatch(signInClicked({ provider: 'google', links: true }));
    app.dispatch(signInClicked({ provider: 'google' }));
    expect(app.choices.slice(1)).toEqual([
      { provider: 'google', linking: inUse },
      { provider: 'google' },
    ]);
    expect(JSON.stringify(app.tab.page.actions)).not.toContain('the proof');
  });

  it.each([
    ['declined', (app) => app.dispatch(linkOfferEnded())],
    ['left waiting', (app) => app.pass(TIME_TO_LINK + SECOND)],
  ])('is forgotten once the offer is %s', async (_, end) => {
    const app = await start();
    await end(app);
    expect(app.select(refused)).toBeNull();
    app.dispatch(signInClicked({ provider: 'google', links: true }));
    expect(app.choices[1]).toEqual({ provider: 'google' });
  });
});

describe('when the college moves to another provider', () => {
  it('ends a sign-in that the rules would refuse', async () => {
    const app = await startAnswering({ keep: true });
    app.dispatch(settingsRead(BOTH));
    expect(app.select(selectScreen)).toBe('survey');
    app.dispatch(settingsRead({ ...SETTINGS, signIn: [{ provider: 'microsoft' }] }));
    await app.reaches(status, 'signedOut', 5 * SECOND);
  });

  /** Ann leaves a rating unsent. Then everything of hers is given the uid `old`. */
  async function leaveUnsent(area) {
    const app = await startAnswering();
    app.network.set('down');
    app.rate('q1', 4);
    await app.pass(SECOND);
    app.close();
    for (const tree of ['users', 'OutboxKey']) {
      app.admin.patch(tree, { old: app.admin.get(`${tree}/u1`), u1: null });
    }
    const { localStorage, disk } = app.device;
    const [name] = localStorage.keys().filter((key) => key.startsWith('u1/entry/'));
    const sealed = localStorage.get(name);
    localStorage.remove(name);
    const next = app.openTab('phone2');
    void disk.viewFor(next.tab.page).deleteMany([name]);
    await app.pass(SECOND);
    const id = name.split('/').pop();
    if (area === 'IndexedDB') disk.set(`old/entry/${id}`, sealed);
    else if (area === 'local storage') localStorage.set(`old/entry/${id}`, sealed);
    else localStorage.set('spare.old', { [id]: sealed });
    app.network.set('fast');
    next.dispatch(settingsRead(BOTH));
    return { ...app, ...next };
  }

  it.each(['IndexedDB', 'local storage', 'the spare place of format 1'])(
    'sends what an earlier uid left in %s',
    async (area) => {
      const app = await leaveUnsent(area);
      await app.signIn();
      await app.pass(5 * SECOND);
      expect(app.admin.get(`${record}/q1`)).toBe(4);
      expect(app.admin.get('OutboxKey/u1')).not.toBe(app.admin.get('OutboxKey/old'));
      expect(app.device.contents).not.toMatch(/\/entry\/|spare\./);
    },
  );

  it('leaves it sealed when another student signs in', async () => {
    const app = await leaveUnsent('local storage');
    await app.signIn({ as: 'bob' });
    await app.pass(5 * SECOND);
    expect(app.state().outbox).toMatchObject({ entries: [], unreadable: [] });
    expect(app.device.contents).toContain('old/entry/');
  });
});
