import { eventually } from '../support/eventually';
import { THANKS } from './support/surveyPage';
import {
  about,
  concurrently as it,
  FRESH,
  recordsOf,
  startSignedIn,
  startWorld,
} from './support/world';

const firstRecord = async (admin) => Object.values(await admin.get(recordsOf(FRESH)))[0];

it("signs in although Google's frame takes seven seconds to answer", async () => {
  const tab = await (await (await startWorld()).device()).open('/login');
  await tab.page.evaluate(() => {
    const { open } = gapi.iframes.getContext();
    const ping = () => new Promise((resolve) => setTimeout(resolve, 7000));
    gapi.iframes.getContext = () => ({
      open: (options, opened) => open(options, (frame) => opened({ ...frame, ping })),
    });
  });
  await tab.signIn(FRESH);
  await tab.statement(1).waitFor();
});

it.each([
  ['accounts:lookup', 503, 'UNAVAILABLE'],
  ['accounts:lookup', 429, 'RESOURCE_EXHAUSTED'],
  ['v1/token', 503, 'UNAVAILABLE'],
])('sends a waiting submission on reopening while %s gives %i', async (path, status, message) => {
  const { admin, device } = await startWorld();
  const { context, network, open, signedIn } = await device();
  const tab = await signedIn(FRESH, { keep: true });
  await tab.rate(1, 4);
  await eventually(async () => expect(await firstRecord(admin)).toMatchObject({ q1: 4 }));
  network.drop();
  await tab.submit();
  await tab.sees(/waiting/i);
  await tab.page.close();
  network.restore();

  // The token is due for renewal, which Google refuses once. It refuses every lookup.
  await context.clock.setSystemTime(Date.now() + 3_600_000);
  let refusals = 0;
  await context.route(
    new RegExp(path),
    (route) => {
      refusals += 1;
      return route.fulfill({ status, json: { error: { code: status, message } } });
    },
    path === 'v1/token' ? { times: 1 } : {},
  );
  await (await open()).sees(THANKS);
  expect(refusals).toBeGreaterThan(0);
  expect(await firstRecord(admin)).toMatchObject({ q1: 4, submitted: true });
});

about('with the setting longPolling', () => {
  const settings = { longPolling: true };

  it('runs the survey on a network that blocks WebSockets', async () => {
    const { admin, device } = await startWorld({ settings });
    const { network, signedIn } = await device();
    network.blockWebSockets();
    const tab = await signedIn();
    await tab.rate(1, 4);
    const comment = 'A comment that fills several polls. 很好 🙂 '.repeat(100).trim();
    await tab.comment.fill(comment);
    await tab.comment.blur();
    await eventually(async () =>
      expect(await firstRecord(admin)).toMatchObject({ q1: 4, q17: comment }),
    );

    await tab.page.reload();
    const [module] = Object.keys(await admin.get(recordsOf(FRESH)));
    await admin.patch(`${recordsOf(FRESH)}/${module}`, { q2: 5 });
    await eventually(async () => expect(await tab.rating(2)).toBe(5));

    network.drop();
    await tab.submit();
    network.blockWebSockets();
    await tab.sees(THANKS, 30_000);
    expect(await firstRecord(admin)).toMatchObject({ submitted: true });
  });

  it('uses a WebSocket where one works, and polls once it is blocked', async () => {
    const { admin, network, tab } = await startSignedIn(FRESH, { settings });
    await tab.statement(1).waitFor();
    expect(tab.page.frames()).toHaveLength(1);
    network.blockWebSockets();
    await tab.rate(1, 2);
    await eventually(async () => expect(await firstRecord(admin)).toMatchObject({ q1: 2 }), 30_000);
    expect(tab.page.frames().length).toBeGreaterThan(1);
  });
});
