import { browserStorage } from '../../device/webStorage';

jest.mock('../../device/webStorage', () => {
  const storage = (map = new Map()) => ({
    get: (key) => map.get(key) ?? null,
    set: (key, value) => map.set(key, value),
    remove: (key) => map.delete(key),
    clear: () => map.clear(),
  });
  return { browserStorage: { localStorage: storage(), sessionStorage: storage() } };
});

const { localStorage, sessionStorage } = browserStorage;

/** A page that has just loaded, and has only what is stored. */
async function load() {
  jest.resetModules();
  jest.doMock('../../device/webStorage', () => ({ browserStorage }));
  return import('./choice');
}

const signIn = (id, kept) =>
  (kept ? localStorage : sessionStorage).set('session', { version: 1, session: { id, kept } });

beforeEach(() => [localStorage, sessionStorage].forEach((storage) => storage.clear()));

it.each([
  [true, 'ar'],
  [false, undefined],
])('outlives the tab only if the session does: %s', async (kept, language) => {
  const page = await load();
  page.rememberChoice('ar', false, Infinity);
  signIn('ann', kept);
  expect(page.presentChoice(true)?.language).toBe('ar');
  sessionStorage.clear();
  expect((await load()).presentChoice(kept)?.language).toBe(language);
});

it.each([true, false])(
  'is erased once its session has gone, with someone signed in: %s',
  async (isSignedIn) => {
    signIn('ann', true);
    (await load()).rememberChoice('ar', true, Infinity);
    localStorage.remove('session');
    if (isSignedIn) signIn('ben', true);
    expect((await load()).presentChoice(isSignedIn)).toBeNull();
    expect(localStorage.get('language')).toBeNull();
  },
);
