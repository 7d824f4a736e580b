import { ADMIN } from './caller';
import { Database } from './database';
import { parseRules } from './rules';
import { Session } from './session';

const rules = parseRules({
  rules: { '.read': "auth !== null && !root.hasChild('locked')", '.write': 'auth !== null' },
});
const ann = { uid: 'ann', token: { exp: 60 } };

function listening() {
  const clock = { now: 0 };
  const database = new Database({ rules, now: () => clock.now, data: { a: 1 } });
  const events: unknown[] = [];
  const session = new Session(database, () => events.push('expired'));
  session.authenticate(ann);
  session.listen({
    path: 'a',
    onValue: (value) => events.push(value),
    onRevoked: () => events.push('revoked'),
  });
  return { clock, database, session, events };
}

describe('a session', () => {
  it('reports an expiry once, on the instant, and then revokes its listens', () => {
    const { clock, session, events } = listening();
    clock.now = 59_999;
    session.checkExpiry();
    expect(events).toEqual([1]);
    clock.now = 60_000;
    session.checkExpiry();
    session.checkExpiry();
    expect(events).toEqual([1, 'expired', 'revoked']);
  });

  it('gets no data and makes no write with an expired token', () => {
    const { clock, database, session, events } = listening();
    clock.now = 60_000;
    database.set(ADMIN, 'a', 2);
    expect(events).toEqual([1, 'expired', 'revoked']);
    expect(() => session.set('a', 3)).toThrow('Permission denied');
    expect(() => session.authenticate(ann)).toThrow('expired');
    expect(() => database.set(ann, 'a', 3)).toThrow('expired');
  });

  it('keeps its listens when the token is renewed in time', () => {
    const { clock, session, events } = listening();
    session.authenticate({ ...ann, token: { exp: 120 } });
    clock.now = 60_000;
    session.set('a', 2);
    expect(events).toEqual([1, 2]);
  });

  it('gets no data once other data has taken its access away', () => {
    const { database, events } = listening();
    database.update(ADMIN, '', { locked: true, a: 2 });
    expect(events).toEqual([1, 'revoked']);
  });

  it('hears nothing once closed', () => {
    const { database, session, events } = listening();
    session.close();
    database.set(ADMIN, 'a', 2);
    expect(events).toEqual([1]);
  });
});
