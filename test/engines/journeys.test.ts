import { By } from 'selenium-webdriver';
import { academicPeriodAt } from '../../src/domain/academicPeriod';
import { paths } from '../../src/domain/paths';
import { DEFAULT_SETTINGS } from '../../src/domain/settings';
import { userKeyOf } from '../../src/domain/student';
import { DEMO_OFFICER } from '../../src/office/demo/staff';
import { THANKS } from '../browser/support/surveyPage';
import { eventually } from '../support/eventually';
import { ENGINES, missingPrograms } from './support/engines';
import { journey, visit } from './support/visit';

const FIRST = 'fresh.student@college.example';
const NEXT = 'half.done@college.example';
const REMARK = 'A private remark';
const PERSONAL = /fresh.student|Fresh Student|A private remark/;

const recordsOf = (email) =>
  paths.records(academicPeriodAt(Date.now(), DEFAULT_SETTINGS).label, userKeyOf(email));
const record = `${recordsOf(FIRST)}/BUS1104`;

describe.each(ENGINES)('in $name', (engine) => {
  const missing = missingPrograms(engine);
  if (missing.length > 0) {
    const reason = `${engine.name} was not tested: install ${missing.join(' and ')}.`;
    if (process.env.REQUIRE_ENGINES) it('is installed', () => Promise.reject(new Error(reason)));
    else it.todo(reason);
    process.stderr.write(`${reason} On Debian, run .ci/install-browsers.\n`);
    return;
  }

  /** One rating reaches the server. Then the network drops, and two more answers are given. */
  async function answerOffline() {
    const world = await visit(engine);
    const { student, network, admin } = world;
    await student.signIn(FIRST);
    await student.rate(1, 5);
    await eventually(async () => expect(await admin.get(`${record}/q1`)).toBe(5));
    await student.sees('All answers saved');
    await student.readyForOffline();
    network.drop();
    await student.comment(REMARK);
    await student.rate(2, 4);
    await student.sees('Offline: 2 answers waiting');
    return world;
  }

  journey('an officer reads the rates and a report, and previews the survey', async () => {
    const settings = { officers: [DEMO_OFFICER] };
    const { student: officer, network, driver } = await visit(engine, { settings });
    const shows = (root, words) =>
      eventually(
        async () =>
          expect(await driver.executeScript(`return ${root}?.textContent`)).toContain(words),
        30_000,
      );
    await officer.open(`${network.url}/office`, 'For quality officers');
    await officer.signIn(DEMO_OFFICER, 'Sign in');
    await officer.sees('6 of 18 enrolments');

    await officer.open(`${network.url}/office/results`);
    await officer.press('Show provisional results');
    await shows(
      "document.querySelector('.report')?.shadowRoot?.querySelector('main')",
      'All modules',
    );

    await officer.open(`${network.url}/office/setup`);
    await officer.press('Preview the survey');
    await shows("document.querySelector('.preview iframe')?.contentDocument?.body", '0/16 rated');
  });

  journey('a student signs in, answers offline and submits', async () => {
    const { student, network, admin } = await answerOffline();
    await student.submitOffline();
    expect(await student.text()).not.toContain(THANKS);
    expect(await admin.get(`${record}/submitted`)).toBe(false);

    network.restore();
    await student.sees(THANKS);
    expect(await admin.get(record)).toMatchObject({ q1: 5, q2: 4, q17: REMARK, submitted: true });
  });

  journey('each option is under its heading, and on a phone nothing covers it', async () => {
    const { student, driver } = await visit(engine);
    await student.signIn(FIRST);
    await student.rate(1, 5);
    const statement = await driver.findElement(By.css('fieldset'));
    expect(await statement.getAccessibleName()).toMatch(/^1\. I knew from the start/);
    const boxes = async (selector) =>
      Promise.all((await driver.findElements(By.css(selector))).map((one) => one.getRect()));
    const centres = async (selector) =>
      (await boxes(selector)).slice(0, 5).map(({ x, width }) => x + width / 2);

    await driver.manage().window().setRect({ width: 1200, height: 900 });
    await eventually(async () => {
      const headings = await centres('.scale > span');
      expect(await centres('fieldset label')).toEqual(headings.map((x) => expect.closeTo(x, -1)));
    });

    await driver.manage().window().setRect({ width: 500, height: 900 });
    await eventually(async () => {
      const [clear] = await boxes('fieldset button');
      const [option] = await boxes('fieldset label');
      expect(clear.y + clear.height).toBeLessThanOrEqual(option.y + 1);
    });
  });

  journey('an offline reload brings back the survey and its unsent answers', async () => {
    const { student, network, admin } = await answerOffline();
    await student.reload();
    await student.seesAnswers({ ratings: [5, 4], comment: REMARK });
    await student.rate(3, 3);
    await student.sees('Offline: 3 answers waiting');

    network.restore();
    await student.sees('All answers saved');
    expect(await admin.get(record)).toMatchObject({ q1: 5, q2: 4, q3: 3, q17: REMARK });
  });

  journey('the next person at a lab PC sees and sends nothing of the last', async () => {
    const { student, network, admin, traces } = await answerOffline();
    expect(await traces()).toMatch(PERSONAL);
    await student.replaceTab(network.url);
    await student.sees('Important:');
    expect(await traces()).not.toMatch(PERSONAL);

    network.restore();
    await student.signIn(NEXT);
    await student.comment('Another remark');
    await student.rate(16, 3);
    const savedByNext = async () => JSON.stringify(await admin.get(recordsOf(NEXT)));
    await eventually(async () => expect(await savedByNext()).toContain('Another remark'));
    expect(await traces()).not.toMatch(PERSONAL);
    await student.press('Sign out');
    await student.sees('Important:');
    expect(await traces()).not.toMatch(/half.done|Half Done|BUS1104|Another remark/);
    expect(await savedByNext()).not.toContain(REMARK);
    expect(await admin.get(`${record}/q17`)).toBeNull();

    await student.signIn(FIRST);
    await student.seesAnswers({ ratings: [5, 4], comment: REMARK });
    await student.sees('All answers saved');
    expect(await admin.get(record)).toMatchObject({ q2: 4, q17: REMARK });
  });
});
