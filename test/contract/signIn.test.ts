import { harness, IN_TAB, KEPT, track } from './harness';
import { realAdapter } from './real';
import { simulatedSdk } from './simulated';
import { EMAIL } from './subject';

describe.each([
  ['the real adapter', realAdapter],
  ['the simulated SDK', simulatedSdk],
])('%s', (_, createSubject) => {
  let world, firebase, user, connection;
  beforeEach(async () => {
    jest.spyOn(console, 'warn').mockImplementation(() => undefined); // The SDK warns of shutdowns.
    world = harness(createSubject());
    ({ firebase, user, connection } = await world.signIn());
  });
  afterEach(() => world.close());

  const connectAfter = (how, signIn) => world.result(world.loadPage(how).connect(signIn));

  async function expectToWork(candidate) {
    await world.result(candidate.update('list', { works: true }));
    expect(world.stored('list/works')).toBe(true);
  }

  describe('a sign-in', () => {
    it('names the user, and has one connection', async () => {
      expect(user).toMatchObject({ uid: expect.any(String), email: EMAIL, displayName: 'Ann Lee' });
      expect(await world.result(firebase.connect(IN_TAB))).toBe(connection);
    });

    it('survives a reload', async () => {
      await expectToWork(await connectAfter('reload', IN_TAB));
    });

    it.each([IN_TAB, KEPT])('does not reach another tab as %j', async (signIn) => {
      expect(await connectAfter('newTab', signIn)).toBeNull();
    });

    it('moves from the tab to the device when it is kept', async () => {
      await firebase.keep(KEPT.id);
      expect(await world.result(firebase.connect(KEPT))).toBe(connection);
      expect(await connectAfter('reload', IN_TAB)).toBeNull();
      await expectToWork(await connectAfter('newTab', KEPT));
    });

    it('expires in the tab that kept it when another tab signs out', async () => {
      await firebase.keep(KEPT.id);
      const expired = track(connection.expired());
      await world.quietTime();
      expect(expired.state).toBe('pending');
      world.loadPage('newTab').signOut(KEPT);
      await world.eventually(() => expect(expired.state).toBe('resolved'));
    });

    it('gets a new token when the last has expired', async () => {
      world.expireTokens();
      await world.result(connection.refreshToken());
      await expectToWork(connection);
    });

    it('expires at the next token once it is revoked', async () => {
      world.revoke(IN_TAB.id);
      await expect(world.result(connection.refreshToken())).rejects.toThrow('user-token-expired');
      await world.result(connection.expired());
      expect(await world.result(firebase.connect(IN_TAB))).toBeNull();
    });

    it('outlasts a token request that gets 503', async () => {
      const expired = track(connection.expired());
      world.setAuthService('unavailable');
      await expect(world.result(connection.refreshToken())).rejects.toThrow('auth/');
      await expectToWork(connection);
      expect(expired.state).toBe('pending');
    });
  });

  describe('the check after a reload', () => {
    it('ends a sign-in that is revoked', async () => {
      world.revoke(IN_TAB.id);
      expect(await connectAfter('reload', IN_TAB)).toBeNull();
    });

    it('trusts the stored sign-in on a 503', async () => {
      world.setAuthService('unavailable');
      await expectToWork(await connectAfter('reload', IN_TAB));
    });

    it('trusts it after three seconds of silence, for every caller', async () => {
      world.setAuthService('silent');
      const page = world.loadPage('reload');
      const calls = [track(page.connect(IN_TAB)), track(page.connect(IN_TAB))];
      await world.pass(2000);
      expect(calls[0].state).toBe('pending');
      await world.pass(2000);
      await world.pass(100);
      expect(calls[0].value).toBeTruthy();
      expect(calls[1].value).toBe(calls[0].value);
    });

    it('does not undo a sign-out that comes during it', async () => {
      const page = world.loadPage('reload');
      const connecting = page.connect(IN_TAB);
      page.signOut(IN_TAB);
      expect(await world.result(connecting)).toBeNull();
      await world.quietTime();
      expect(await connectAfter('reload', IN_TAB)).toBeNull();
    });
  });

  describe('signOut', () => {
    it('erases kept credentials, whichever way it is told', async () => {
      await firebase.keep(KEPT.id);
      firebase.signOut(IN_TAB);
      expect(await connectAfter('newTab', KEPT)).toBeNull();
    });

    it("drops pending writes, which never go out under the next person's sign-in", async () => {
      await world.goOffline(connection);
      const write = track(connection.update('list', { a: 1 }));
      firebase.signOut(IN_TAB);
      world.setOnline(true);
      const next = { id: 'next', kept: false };
      await world.result(firebase.signIn(next));
      await expectToWork(await world.result(firebase.connect(next)));
      await world.quietTime();
      firebase.signOut(next);
      expect([write.state, world.stored('list/a')]).toEqual(['pending', null]);
      expect(await connectAfter('reload', IN_TAB)).toBeNull();
    });
  });

  describe('a connection', () => {
    it('keeps its listeners and writes through reconnect', async () => {
      const [connected, value] = [jest.fn(), jest.fn()];
      connection.watchConnected(connected);
      connection.watchValue('list/a', value, jest.fn());
      connection.reconnect();
      world.store('list/a', 1);
      await expectToWork(connection);
      expect(connected.mock.calls.flat()).toEqual([true, false, true]);
      expect(value).toHaveBeenLastCalledWith(1);
    });

    it('sends nothing after close, even on reconnect', async () => {
      connection.close();
      const write = track(connection.update('list', { a: 1 }));
      connection.reconnect();
      await world.quietTime();
      expect([write.state, world.stored('list')]).toEqual(['pending', null]);
    });

    it('is not shut down by a dropped socket or a refusal', async () => {
      const shutDown = track(connection.shutDown());
      await world.goOffline(connection);
      world.setOnline(true);
      await expect(world.result(connection.update('list', { bad: 1 }))).rejects.toThrow();
      expect(shutDown.state).toBe('pending');
    });

    it('ends on a shutdown, and a new one works once the server has room', async () => {
      const expired = track(connection.expired());
      world.setFull(true);
      const write = track(connection.update('list', { a: 1 }));
      await world.result(connection.shutDown());
      await world.untilConnected(connection, false);

      const second = await world.result(firebase.connect(IN_TAB));
      expect(second).not.toBe(connection);
      await world.result(second.shutDown());

      world.setFull(false);
      connection.reconnect();
      await expectToWork(await world.result(firebase.connect(IN_TAB)));
      await world.quietTime();
      expect([write.state, world.stored('list/a')]).toEqual(['pending', null]);
      expect(expired.state).toBe('pending');
    });
  });
});
