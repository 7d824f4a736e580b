import { Command, Name } from 'selenium-webdriver/lib/command';
import { useServers } from '../support/httpServer';
import { DriverHung, watchedExecutor } from './support/hang';

const startServer = useServers();
afterEach(() => jest.useRealTimers());

async function driverThat(answers) {
  const executor = watchedExecutor((await startServer(answers)).url, () => undefined);
  return () => executor.execute(new Command(Name.GET_SERVER_STATUS));
}

test('a command with no answer is a hang, and so at once is every later one', async () => {
  const send = await driverThat(() => new Promise(() => undefined));
  jest.useFakeTimers();
  const unanswered = send();
  jest.advanceTimersByTime(30_000);
  jest.useRealTimers();
  await expect(unanswered).rejects.toThrow(DriverHung);
  await expect(send()).rejects.toThrow(DriverHung);
});

test("a driver's own error is no hang", async () => {
  const value = { error: 'no such element', message: 'No such button' };
  const send = await driverThat(() => Response.json({ value }, { status: 404 }));
  await expect(send()).rejects.toMatchObject({ name: 'NoSuchElementError' });
});
