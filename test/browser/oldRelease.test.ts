import { cpSync, mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { paths } from '../../src/domain/paths';
import { eventually } from '../support/eventually';
import { buildOldRelease, hasOldRelease, OLD_COMMIT } from './support/oldRelease';
import { FRESH, HALF_DONE, label, recordsOf, startWorld, withServiceWorker } from './support/world';

withServiceWorker();

type Stored = Record<string, unknown>;

const OFFICER = 'officer@college.example';
const PACE = 'The pace of this module was';
/** The browser decides when it looks for a new worker, and when it lets the old one go. */
const TAKE_OVER_WAIT = 60_000;

/** The first statement and the comment stay, and the second statement gives way to another. */
function inFormat2(questions, sections) {
  const list = Object.values<Stored>(questions).map(({ description, ...question }) => ({
    ...question,
    statement: description,
    type: question.section === 'G' ? 'text' : 'rating',
    ...(question.fieldname === 'q2' && {
      statement: PACE,
      type: 'bipolar',
      options: ['Too slow', 'About right', 'Too fast'],
    }),
  }));
  return {
    format: 2,
    Question: list,
    Section: sections,
    QuestionKey: Object.fromEntries(list.map(({ fieldname }, key) => [fieldname, String(key)])),
    changedAt: { q2: Date.now() },
  };
}

const isThere = hasOldRelease();
if (!isThere) console.warn(`This clone lacks commit ${OLD_COMMIT}, so its page is not tested.`);

(isThere ? describe : describe.skip)("with 3.0.1's page in the cache", () => {
  let siteDir;
  function deploy(site) {
    rmSync(siteDir, { recursive: true });
    cpSync(site, siteDir, { recursive: true });
  }
  beforeAll(async () => {
    siteDir = mkdtempSync(join(tmpdir(), 'module-survey-site-'));
    deploy(await buildOldRelease());
  }, 300_000);
  afterAll(() => rmSync(siteDir, { recursive: true }));

  it("a student gets today's survey unasked, with their queue, and no sign-in is broken", async () => {
    const { admin, device } = await startWorld({ siteDir, settings: { officers: [OFFICER] } });
    const firstRecord = async () => Object.values<Stored>(await admin.get(recordsOf(FRESH)))[0];

    const phone = await device();
    const before = await phone.signedIn(FRESH, { keep: true });
    await before.comment.waitFor();
    await before.readyForOffline();
    phone.network.drop();
    await before.rate(1, 5);
    await before.rate(2, 2);
    await before.comment.fill('Typed on the bus');
    await before.page.close();

    const labPc = await device();
    const signingIn = await labPc.open();
    await signingIn.readyForOffline();
    const [popup] = await Promise.all([
      signingIn.page.waitForEvent('popup'),
      signingIn.button('Sign in to start survey').last().click(),
    ]);
    await popup.getByLabel('Email').fill(HALF_DONE);

    const lists = await Promise.all([admin.get(paths.questions), admin.get(paths.sections)]);
    await admin.put(paths.questionnaire(label), inFormat2(...lists));
    expect((await firstRecord()).q1).toBeFalsy();

    // Until the new site comes, the old page shows no question, and still sends what it has.
    phone.network.restore();
    const back = await phone.open();
    await eventually(async () =>
      expect(await firstRecord()).toMatchObject({ q1: 5, q17: 'Typed on the bus' }),
    );
    await back.statement(1).waitFor({ state: 'hidden' });
    expect(await back.text()).not.toContain(PACE);
    await back.page.close();

    deploy('dist/site');
    const again = await phone.open();
    const staff = await labPc.open('/office');
    let staffLoads = 0;
    staff.page.on('load', () => (staffLoads += 1));

    await again.sees(PACE, TAKE_OVER_WAIT);
    expect([await again.rating(1), await again.rating(2)]).toEqual([5, 0]);
    expect(await again.comment.inputValue()).toBe('Typed on the bus');
    expect((await firstRecord()).q2).toBeFalsy();

    async function hasTakenOver() {
      await (await navigator.serviceWorker.ready).update();
      return caches.has('take-over');
    }
    await eventually(
      async () => expect(await staff.page.evaluate(hasTakenOver)).toBe(true),
      TAKE_OVER_WAIT,
    );
    await sleep(3000); // Longer than the worker waits before it reloads a calm page.
    await popup.getByRole('button', { name: 'Sign in', exact: true }).click();
    await eventually(() => expect(popup.isClosed()).toBe(true));
    await signingIn.page.bringToFront();
    await signingIn.sees(PACE, TAKE_OVER_WAIT);
    expect(staffLoads).toBe(0);
  }, 240_000);
});
