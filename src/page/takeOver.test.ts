import { takeOverWhenNeeded } from './takeOver';

/** A worker that is taking the place of 3.0.1's, with one page of that release open. */
function startWorker() {
  const page = { id: 'old', url: 'https://survey.example/survey', focused: true };
  const navigate = jest.fn(() => Promise.resolve());
  const listeners = new Map();
  const stored = new Map();
  Object.assign(globalThis, {
    self: {
      registration: {},
      clients: { matchAll: async () => [{ ...page, navigate }] },
      addEventListener: (type, listener) => listeners.set(type, listener),
    },
    caches: {
      has: async () => stored.size > 0,
      open: async () => ({ put: async (url, response) => stored.set(url, await response.text()) }),
      match: async (url) => (stored.has(url) ? new Response(stored.get(url)) : undefined),
    },
  });
  takeOverWhenNeeded();
  return { navigate, fire: (type) => listeners.get(type)({ waitUntil: () => undefined }) };
}

beforeEach(() => jest.useFakeTimers());
afterEach(() => jest.clearAllTimers());

it.each([
  ['is silent', ['activate']],
  ['asks for a file during activation', ['activate', 'fetch']],
])('reloads a page of 3.0.1 that %s', async (_, events) => {
  const { navigate, fire } = startWorker();
  events.forEach(fire);
  await jest.advanceTimersByTimeAsync(3000);
  expect(navigate.mock.calls).toEqual([['https://survey.example/survey']]);
});
