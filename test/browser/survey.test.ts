import { paths } from '../../src/domain/paths';
import { DEFAULT_SETTINGS } from '../../src/domain/settings';
import { DAY, formatDay, formatTimestamp, nextMidnight } from '../../src/domain/time';
import { eventually } from '../support/eventually';
import { THANKS } from './support/surveyPage';
import {
  about,
  concurrently as it,
  FINISHED,
  FRESH,
  HALF_DONE,
  label,
  recordsOf,
} from './support/world';
import { startSignedIn, startWorld } from './support/world';

const records = recordsOf(FRESH);
const day = (offset) => formatDay(Date.now() + offset * DAY, DEFAULT_SETTINGS);

about('the states of the survey screen', () => {
  it('asks to sign in when the student signs out in another tab', async () => {
    const { signedIn, open } = await (await startWorld()).device();
    const first = await signedIn(FRESH, { keep: true });
    const second = await open();
    await second.statement(1).waitFor();
    await first.button('Sign out').click();
    await second.sees('Please click here to sign in');
    expect(second.path()).toBe('/survey');
    await second.signIn(HALF_DONE);
    await second.sees('(7 of 16)');
  });

  it.each(['visitor@elsewhere.example', 'fresh.student@notcollege.example'])(
    'denies access to %s',
    async (email) => {
      const { tab, admin } = await startSignedIn(email);
      await tab.sees(`Access Denied for ${email}. Please login with institutional user identity.`);
      expect(await admin.get('users')).toBeNull();
      await tab.button('Use another account').click();
      await tab.sees('Important:');
    },
  );

  it.each([paths.questions, paths.sections, paths.period(label)])(
    'shows the loader while %s is missing',
    async (path) => {
      const { tab, admin } = await startSignedIn();
      await tab.statement(1).waitFor();
      const value = await admin.get(path);
      await admin.delete(path);
      await tab.sees('Loading...');
      expect(await tab.statement(1).count()).toBe(0);
      await admin.put(path, value);
      await tab.statement(1).waitFor();
    },
  );

  it('keeps the loader after a read error, and offers to try again', async () => {
    const world = await startWorld();
    const rules = await world.admin.get('.settings/rules');
    await world.setRules({ rules: { '.read': false } });
    const tab = await (await world.device()).signedIn();
    await tab.sees('will not let this account read the survey');
    expect(await tab.text()).toContain('Loading...');
    await world.setRules(rules);
    await tab.button('Try again').click();
    await tab.statement(1).waitFor();
  });

  it('follows the period from Wait to Open to Close', async () => {
    const { tab, admin } = await startSignedIn();
    await admin.put(paths.period(label), { start: day(2), closed: day(9) });
    await tab.sees(
      `Survey for this period will be started from ${day(2)}. Please come back later.`,
    );
    await admin.put(paths.period(label), { start: day(0), closed: day(1) });
    await tab.sees(`Closes ${day(1)}`);
    await admin.put(paths.period(label), { start: day(-9), closed: day(-1) });
    await tab.sees(
      `Survey for this period already closed on ${day(-1)}. Thank you for your participation.`,
    );
    expect(await tab.page.getByRole('radio').count()).toBe(0);
  });

  it('closes at midnight in Singapore by the server’s clock, wherever the device is', async () => {
    const midnight = nextMidnight(Date.parse('2031-03-10T04:00:00Z'), DEFAULT_SETTINGS);
    let offset = midnight - DAY / 2 - Date.now();
    const world = await startWorld({ now: () => Date.now() + offset, tokenLifetimeMs: DAY });
    await world.admin.put(paths.period('AY2030/Semester2'), { closed: '10/3/2031' });
    const tab = await (await world.device({ timezoneId: 'America/Los_Angeles' })).signedIn();
    await tab.sees('(AY2030/2031 Semester 2)');
    await tab.sees('Closes 10/3/2031');
    offset = midnight - 8000 - Date.now();
    await tab.page.reload();
    await tab.sees('already closed on 10/3/2031');
    expect(formatTimestamp(Date.now() + offset, DEFAULT_SETTINGS)).toMatch(/^11\/03\/2031, 00:00/);
  });

  it('says so when the student has no records', async () => {
    const { tab } = await startSignedIn('no.records@college.example');
    await tab.sees('No survey record');
    expect(await tab.text()).toContain(
      'Please contact the Division of Quality & Planning and Global Engagement',
    );
  });

  it('gives a student who has finished a receipt and a way out', async () => {
    const { tab, admin } = await startSignedIn(FINISHED);
    await tab.sees(THANKS);
    await tab.sees('Division of Quality & Planning and Global Engagement');
    const time = await admin.get(`${recordsOf(FINISHED)}/CSC1010/updateddate`);
    const row = tab.page.getByRole('row', { name: 'CSC1010 Introduction to Programming' });
    expect(await row.innerText()).toContain(time);
    const signOut = tab.button('Sign out of this device');
    expect((await signOut.boundingBox()).y).toBeLessThan((await row.boundingBox()).y);
    await signOut.click();
    await tab.sees('Important:');
  });
});

about('the stepper', () => {
  it('takes a student through an outage to the thanks, with every answer stored', async () => {
    const { tab, admin, network } = await startSignedIn();
    await tab.sees('BUS1104 Principles of Marketing (0 of 16)');
    await tab.sees(
      'Below is a list of statements on various aspects of this module. For each statement, please indicate the extent you agree or disagree with the statements by ticking the appropriate box.',
    );
    expect(await tab.button('Back').count()).toBe(0);
    const expected = {};
    for (const [index, module] of ['BUS1104', 'COM1201', 'CSC1010'].entries()) {
      if (index === 2) {
        await tab.sees('All answers saved');
        network.drop();
      }
      expected[module] = { q17: `About ${module}`, submitted: true };
      for (let item = 1; item <= 16; item += 1) {
        const rating = 1 + ((item + index) % 5);
        await tab.rate(item, rating);
        expected[module][`q${item}`] = rating;
      }
      await tab.comment.fill(`About ${module}`);
      expect(await tab.currentStep.innerText()).toContain('(16 of 16)');
      await tab.button('Next').click();
    }
    await tab.sees('Offline: 17 answers waiting');
    await tab.goToSubmit();
    await tab.sees('Please click submit button to complete this survey');
    await tab.button('Submit').click();
    await tab.sees('Your submission is waiting');
    expect(await tab.text()).not.toMatch(/Thank you|Completed/);

    network.restore();
    await tab.sees(THANKS);
    const stored = await admin.get(records);
    expect(stored).toMatchObject(expected);
    expect(stored.MAT1120).toMatchObject({
      submitted: true,
      updateddate: stored.BUS1104.updateddate,
    });
  });

  it('groups the questions by section, each with its caption', async () => {
    const { tab, admin } = await startSignedIn();
    await admin.put(paths.sections, [
      { id: 'G', description: 'Remarks', caption: 'Caption of G' },
      { id: 'A', description: 'Teaching', caption: 'Caption of A' },
    ]);
    await admin.put(paths.questions, [
      { section: 'A', item: 1, description: 'Clear.', fieldname: 'q1' },
      { section: 'G', item: 2, description: 'Anything else?', fieldname: 'q17' },
    ]);
    await tab.page.getByRole('group', { name: '1. Clear.' }).waitFor();
    const text = await tab.text();
    expect(text).toMatch(
      /Remarks\s+Caption of G\s+Anything else\?[^]*Teaching\s+Strongly Disagree[\sA-Za-z]+Caption of A\s+1\. Clear\./,
    );
  });

  it('ticks a step at its sixteenth rating', async () => {
    const { tab } = await startSignedIn(HALF_DONE);
    const ticks = () => tab.currentStep.locator('.step-mark-ticked').count();
    for (let item = 8; item <= 15; item += 1) await tab.rate(item, 4);
    expect(await ticks()).toBe(0);
    await tab.rate(16, 4);
    expect(await ticks()).toBe(1);
  });

  it('shows modules added, changed, moved and removed without moving the student', async () => {
    const { tab, admin } = await startSignedIn(HALF_DONE);
    const path = recordsOf(HALF_DONE);
    const codes = async () =>
      (await tab.page.locator('.step-label').allInnerTexts()).map((text) => text.split(' ')[0]);
    await tab.sees('(7 of 16)');
    await admin.put(`${path}/AAA1000`, { modulecode: 'AAA1000', modulename: 'New' });
    await admin.patch(`${path}/DES1302`, { modulename: 'Renamed' });
    await admin.put(`${path}/BUS1104/.priority`, 1);
    await admin.delete(`${path}/COM1201`);
    await eventually(async () =>
      expect((await codes()).join()).toBe('AAA1000,CSC1010,DES1302,ECO1001,MAT1120,BUS1104,Submit'),
    );
    expect(await tab.currentStep.innerText()).toContain('DES1302 Renamed (7 of 16)');
  });

  it('shows a submitted module as Completed, and will not let it change', async () => {
    const { tab, admin } = await startSignedIn();
    await tab.statement(1).waitFor();
    await admin.patch(`${records}/BUS1104`, { submitted: true });
    await tab.sees('BUS1104 Principles of Marketing (0 of 16) Completed');
    expect(await tab.page.getByRole('radio', { disabled: true }).count()).toBe(80);
    expect(await tab.comment.isDisabled()).toBe(true);
  });

  it('makes Next wait for every rating where the college asks for that', async () => {
    const { tab } = await startSignedIn(HALF_DONE, { settings: { requireCompleteSteps: true } });
    for (let item = 8; item <= 15; item += 1) await tab.rate(item, 4);
    expect(await tab.button('Next').isDisabled()).toBe(true);
    await tab.rate(16, 4);
    expect(await tab.button('Next').isDisabled()).toBe(false);
  });

  it('shows a failed submit in a snackbar, whose action is the error’s name', async () => {
    const { tab, setRules } = await startSignedIn();
    await tab.goToSubmit();
    await setRules({ rules: { '.read': true } });
    await tab.button('Submit').click();
    const snackbar = tab.page.getByRole('alert').filter({ hasText: 'PERMISSION_DENIED' });
    expect(await snackbar.getByRole('button').innerText()).toBe('Error');
    await snackbar.waitFor({ state: 'detached' });
    expect(tab.logs.join()).toContain('PERMISSION_DENIED');
    expect(await tab.text()).toContain('Not accepted: your submission');
    expect(await tab.button('Submit').isEnabled()).toBe(true);
  });
});

about('bad input', () => {
  it('shows the rest when the database holds malformed data, and logs what it skipped', async () => {
    const world = await startWorld();
    await world.admin.patch('', {
      'Question/1': null,
      'Question/2/fieldname': null,
      'Question/3': 'not a question',
      'Section/1': 7,
      [paths.period(label)]: { start: true, closed: '31/02/2020' },
      [records]: {
        0: 'not a record',
        2: { modulecode: 2, modulename: 'Numeric', q1: { a: 1 }, q5: '4', q6: 3 },
        5: { modulename: 'No code' },
      },
    });
    const tab = await (await world.device()).signedIn();
    await tab.sees('2 Numeric (1 of 13)');
    await tab.sees('5 No code (0 of 13)');
    const skipped = tab.logs.filter((line) => line.startsWith('Skipped')).join('\n');
    for (const part of ['question 2', 'question 3', 'section 1', 'record 0', 'q1', 'closed date']) {
      expect(skipped).toContain(part);
    }
    await tab.rate(1, 5);
    await tab.submit();
    await tab.sees(THANKS);
    expect(await world.admin.get(`${records}/2`)).toMatchObject({ q1: 5, submitted: true });
  });

  it('keeps markup as text', async () => {
    const markup = '<img src=x onerror="document.title=1"><b>bold</b>';
    const { tab, admin } = await startSignedIn();
    await admin.patch('', {
      'Question/0/description': markup,
      'Section/0/description': markup,
      [`${records}/BUS1104/modulename`]: markup,
    });
    await eventually(async () => expect(await tab.page.getByText(markup).count()).toBe(3));
    expect(await tab.page.locator('main img, main b').count()).toBe(0);
  });

  it('stops a comment at the limit, with a counter', async () => {
    const { tab, admin } = await startSignedIn();
    await tab.comment.fill('é'.repeat(4998));
    await tab.comment.pressSequentially('abcd');
    await tab.sees('5000 / 5000');
    await tab.comment.blur();
    await tab.sees('All answers saved');
    expect(await admin.get(`${records}/BUS1104/q17`)).toBe(`${'é'.repeat(4998)}ab`);
  });

  it('takes a comment in q16 where the questionnaire puts it there', async () => {
    const world = await startWorld();
    await world.admin.put(paths.questions, {
      first: { section: 'A', item: 1, description: 'Good.', fieldname: 'q1' },
      last: { section: 'G', item: 2, description: 'Anything else?', fieldname: 'q16' },
    });
    const tab = await (await world.device()).signedIn();
    await tab.page.getByLabel('Anything else?').fill('Yes');
    await tab.rate(1, 2);
    await tab.sees('(1 of 1)');
    await tab.sees('All answers saved');
    expect(await world.admin.get(`${records}/BUS1104`)).toMatchObject({ q1: 2, q16: 'Yes' });
  });
});
