import { SETTINGS, STUDENTS } from '../../../test/simulation/world/college';
import { record, startAnswering, startApp } from '../../../test/support/sagaHarness';
import { MINUTE, SECOND } from '../../domain/time';
import { selectSaveStatus } from '../outbox/selectors';
import { selectScreen } from '../screen';
import { settingsRead } from '../settings/slice';
import {
  discardClicked,
  keepTicked,
  keepUnsentClicked,
  signInClicked,
  signOutClicked,
} from './slice';

const prompt = (state) => state.auth.prompt;

describe('signing in', () => {
  it('knows at once that nobody is signed in', () => {
    expect(startApp().state().auth.status).toBe('signedOut');
  });

  it('logs a sign-in, and records it under the user id', async () => {
    const app = await startAnswering();
    expect(app.logs()).toContain('Login successfully.');
    const lastlogin = '16/11/2026, 12:00:00';
    expect(app.admin.get('users/u1')).toEqual({ email: STUDENTS.ann.email, lastlogin });
  });

  it('does not let a login record that is sent late replace a newer one', async () => {
    const phone = startApp();
    phone.dispatch(signInClicked());
    await phone.reaches((state) => state.auth.status, 'signedIn');
    phone.network.set('down');
    await phone.pass(MINUTE);
    expect(phone.admin.get('users/u1')).toBeNull();
    await phone.openTab('laptop1').signIn();
    phone.network.set('fast');
    await phone.reaches(selectScreen, 'survey');
    await phone.pass(SECOND);
    expect(phone.admin.get('users/u1/lastlogin')).toBe('16/11/2026, 12:01:00');
  });

  it('only logs a sign-in that fails, and lets the next one through', async () => {
    const app = startApp();
    const before = app.state();
    app.network.set('down');
    app.dispatch(signInClicked());
    await app.pass(SECOND);
    expect(app.logs()).toContain('auth/network-request-failed');
    expect(app.state()).toEqual(before);
    app.network.set('fast');
    await app.signIn();
  });

  it.each([true, false])('goes by the tick as it stands after the popup (%s)', async (keep) => {
    const app = startApp();
    app.dispatch(keepTicked(!keep));
    app.dispatch(signInClicked());
    app.dispatch(keepTicked(keep));
    await app.reaches(selectScreen, 'survey');
    app.close();
    expect(app.openTab('phone2').state().auth.status).toBe(keep ? 'signedIn' : 'signedOut');
    expect(app.device.contents.includes(STUDENTS.ann.email)).toBe(keep);
  });

  it('reads nothing for an address of another domain', async () => {
    const app = startApp();
    app.dispatch(settingsRead({ ...SETTINGS, domain: 'elsewhere.example' }));
    await app.signIn({ screen: 'denied' });
    await app.pass(10 * SECOND);
    app.dispatch(signOutClicked());
    await app.reaches(selectScreen, 'signedOut');
    const reads = /^(questions|modules|connection)/;
    expect(app.tab.page.actions.filter(({ type }) => reads.test(type))).toEqual([]);
  });
});

describe('signing out', () => {
  it('sends what is waiting, forgets the student and closes their listeners', async () => {
    const app = await startAnswering();
    app.rate('q1', 2);
    app.dispatch(signOutClicked());
    await app.reaches(selectScreen, 'signedOut');
    expect(app.admin.get(`${record}/q1`)).toBe(2);
    expect(JSON.stringify(app.state())).not.toMatch(/ann.lee|ART101/i);

    app.admin.patch(record, { modulename: 'Changed after sign-out' });
    await app.signIn({ as: 'bob' });
    expect(JSON.stringify(app.tab.page.actions)).not.toContain('Changed after sign-out');
  });

  it('erases the credentials at once, even while IndexedDB hangs', async () => {
    const app = await startAnswering({ keep: true });
    app.device.disk.setHealth('hanging');
    app.dispatch(signOutClicked());
    await app.reaches((state) => state.auth.user, null);
    expect(app.device.contents).not.toContain(STUDENTS.ann.email);
  });

  it('reaches every tab even after local storage has been cleared', async () => {
    const first = await startAnswering();
    first.dispatch(signOutClicked());
    await first.reaches(selectScreen, 'signedOut');
    await first.signIn();
    first.device.localStorage.remove('signOut');
    const second = first.openTab('phone2');
    await second.signIn();
    second.dispatch(signOutClicked());
    await first.reaches(selectScreen, 'signedOut', SECOND);
  });

  it('discards a comment together with the draft that another tab still holds', async () => {
    const first = await startAnswering({ keep: true });
    first.network.set('down');
    first.type('A first draft');
    first.close();
    const second = first.openTab('phone2');
    await second.reaches(selectScreen, 'survey');
    second.type('Rewritten');
    second.dispatch(signOutClicked());
    await second.reaches(prompt, 'unsentAtSignOut');
    second.dispatch(discardClicked());
    await second.reaches(selectScreen, 'signedOut');

    first.network.set('fast');
    first.restore();
    await first.signIn();
    await first.pass(10 * SECOND);
    expect(first.admin.get(`${record}/q17`)).toBeNull();
  });

  it('in one tab does not return the draft of a tab with a sign-in of its own', async () => {
    const first = await startAnswering();
    const second = first.openTab('phone2');
    await second.signIn();
    first.network.set('down');
    first.type('A first draft');
    await first.pass(SECOND);
    first.close();
    second.type('Rewritten');
    second.dispatch(signOutClicked());
    await second.reaches(prompt, 'unsentAtSignOut');
    second.dispatch(discardClicked());

    first.network.set('fast');
    first.restore();
    await first.reaches(selectScreen, 'signedOut');
    expect(first.state().auth.unsent).toBe('none');
    await first.signIn();
    await first.pass(10 * SECOND);
    expect(first.select(selectSaveStatus)).toBe('saved');
    expect(first.admin.get(`${record}/q17`)).toBeNull();
  });
});

it.each([true, false])(
  'signs out offline and keeps the answers sealed (kept: %s)',
  async (keep) => {
    const app = await startAnswering({ keep });
    app.network.set('down');
    app.type('A private remark');
    app.dispatch(signOutClicked());
    await app.reaches(prompt, 'unsentAtSignOut');
    app.dispatch(keepUnsentClicked());
    await app.reaches((state) => state.auth.unsent, 'kept');
    expect(app.device.contents).not.toMatch(/private|ART101|ann.lee/i);

    app.network.set('fast');
    await app.signIn({ as: 'bob' });
    await app.pass(10 * SECOND);
    expect([app.state().outbox.entries, app.admin.get(`${record}/q17`)]).toEqual([[], null]);
    app.dispatch(signOutClicked());
    await app.reaches(selectScreen, 'signedOut');
    await app.signIn();
    await app.reaches(selectSaveStatus, 'saved');
    expect(app.admin.get(`${record}/q17`)).toBe('A private remark');
  },
);
