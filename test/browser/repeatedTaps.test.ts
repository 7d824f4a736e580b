import { setTimeout as sleep } from 'node:timers/promises';
import { MINUTE } from '../../src/domain/time';
import { eventually } from '../support/eventually';
import { THANKS } from './support/surveyPage';
import {
  concurrently as it,
  FRESH,
  HALF_DONE,
  PHONE,
  recordsOf,
  startSignedIn,
  startWorld,
} from './support/world';

const DESKTOP = { viewport: { width: 1366, height: 768 } };

/** Presses a control, and `pause` ms later the same spot, whatever has come there. */
async function pressTwice({ page }, control, { hasTouch = false }, pause) {
  await page.locator('.tap-guard').waitFor({ state: 'detached' });
  const { x, y, width, height } = await control.boundingBox();
  const [left, top] = [x + width / 2, y + height / 2];
  const press = () => (hasTouch ? page.touchscreen.tap(left, top) : page.mouse.click(left, top));
  // The page's clock moves by the pause alone, however slow this machine is.
  await page.clock.pauseAt((await page.evaluate(() => Date.now())) + 5000);
  await press();
  await page.clock.runFor(pause);
  await sleep(pause);
  await press();
  await page.clock.resume();
}

async function start(device) {
  const { context, signedIn } = await (await startWorld()).device(device);
  await context.clock.install();
  return signedIn();
}

for (const [by, device] of Object.entries({ touch: PHONE, mouse: DESKTOP })) {
  it(`by ${by} takes two presses of Next, half a second apart, as one`, async () => {
    const tab = await start(device);
    for (const next of ['COM1201', 'CSC1010', 'DES1302', 'ECO1001', 'MAT1120', 'Submit']) {
      await tab.button('Next').evaluate(() => scrollTo(0, document.body.scrollHeight));
      await pressTwice(tab, tab.button('Next'), device, 500);
      expect(await tab.currentStep.innerText()).toContain(next);
      expect(await tab.text()).toContain('0/96 rated');
    }
    expect(await tab.button('Submit').isEnabled()).toBe(true);
  });

  it(`by ${by} opens no popup when Sign out is pressed twice`, async () => {
    const tab = await start(device);
    await tab.sees('All answers saved');
    await pressTwice(tab, tab.button('Sign out'), device, 300);
    await tab.sees('Important:');
    await sleep(500);
    expect(tab.page.context().pages()).toHaveLength(1);
  });
}

it('loses no deliberate action of someone who is quick', async () => {
  const { tab, admin } = await startSignedIn();
  for (let item = 1; item <= 5; item += 1) {
    await tab.button('Next').click();
    await tab.rate(item, 5);
  }
  await tab.button('Next').click();
  await tab.button('Submit').click();
  await tab.sees(THANKS);
  expect(await admin.get(recordsOf(FRESH))).toMatchObject({
    COM1201: { q1: 5 },
    CSC1010: { q2: 5 },
    DES1302: { q3: 5 },
    ECO1001: { q4: 5 },
    MAT1120: { q5: 5 },
  });
  await tab.button('Sign out').click();
  await tab.sees('Important:');
  const popup = tab.page.waitForEvent('popup');
  await tab.page.getByTitle('Sign in to start survey').click();
  await (await popup).getByLabel('Email').waitFor();
});

it.each([
  ['a tap', (tab) => tab.rate(1, 4)],
  ['its number key', (tab) => tab.statement(1).locator(':checked').press('4')],
  ['Space', (tab) => tab.statement(1).locator(':checked').press('Space')],
])('lets %s on the chosen option win over an earlier answer elsewhere', async (_, chooseAgain) => {
  const world = await startWorld();
  const stored = () => world.admin.get(`${recordsOf(HALF_DONE)}/DES1302/q1`);
  const { context, network, signedIn } = await world.device(PHONE);
  await context.clock.install();
  const phone = await signedIn(HALF_DONE);
  const laptop = await (await world.device()).signedIn(HALF_DONE);
  await phone.rate(1, 4);
  await eventually(async () => expect(await laptop.rating(1)).toBe(4));
  await phone.sees('All answers saved');
  network.drop();
  await laptop.rate(1, 1);
  await eventually(async () => expect(await stored()).toBe(1));
  // Answers on two devices are in order only if they are further apart than their clocks' error.
  world.advanceClock(MINUTE);
  await context.clock.fastForward(MINUTE);

  await chooseAgain(phone);
  await phone.sees('Offline: 1 answer waiting');
  network.restore();
  await phone.sees('All answers saved');
  expect(await stored()).toBe(4);
});
