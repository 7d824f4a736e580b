import { DEFAULT_SETTINGS } from '../../src/domain/settings';
import { paced } from '../../src/office/core/database/pace';
import { connect } from '../../src/office/web/worker/connect';
import { useServers } from '../support/httpServer';

describe("the pages' connection", () => {
  const startServer = useServers();
  async function answering(...statuses: number[]) {
    const { url } = await startServer(() => {
      const status = statuses.shift();
      return status ? new Response('<h1>Busy</h1>', { status }) : Response.json('value');
    });
    return connect({ ...DEFAULT_SETTINGS, firebase: { databaseURL: url } }, async () => 'token');
  }

  test('outlasts a 429 and a 503', async () => {
    expect(await (await answering(429, 503)).read('a')).toBe('value');
    await (await answering(503)).update({ a: 1 });
  });

  test('gives up after three more tries, and says why', async () => {
    const database = await answering(503, 503, 503, 503);
    await expect(database.read('a')).rejects.toThrow('busy or down (status 503)');
  });
});

describe('pacing', () => {
  beforeEach(() => jest.useFakeTimers());
  afterEach(() => jest.useRealTimers());

  /** The millisecond at which each call is sent. */
  async function timesOf(calls) {
    const start = performance.now();
    const request = paced(async () => performance.now() - start);
    const times = Promise.all(calls.map((call) => request(call)));
    await jest.runAllTimersAsync();
    return times;
  }

  test('sends 400 writes a second, and reads at once', async () => {
    const times = await timesOf([
      ...Array(801).fill({ method: 'PUT', body: 1 }),
      { method: 'GET' },
    ]);
    expect([399, 400, 799, 800, 801].map((n) => times[n])).toEqual([0, 1000, 1000, 2000, 0]);
  });

  test('sends 48 MB a minute, counted in bytes', async () => {
    const write = { method: 'PATCH', body: 'é'.repeat(10_000_000) };
    expect(await timesOf([write, write, write])).toEqual([0, 0, 60_000]);
  });
});
