import jsQR from 'jsqr';
import { DEFAULT_SETTINGS } from '../../src/domain/settings';
import { DAY, HOUR, localTime } from '../../src/domain/time';
import { audit } from './support/audit';
import { FINISHED, OFFICER, startOffice } from './support/officePage';
import {
  about,
  concurrently as it,
  FINISHED as SUBMITTED,
  FRESH,
  HALF_DONE,
  label,
  recordsOf,
} from './support/world';

const MARKUP = '<img src=x onerror=alert(1)>';
const inDays = (days) => localTime(Date.now() + days * DAY, DEFAULT_SETTINGS);
const cells = (panel, column) => panel.locator(`tbody td:nth-child(${column})`).allInnerTexts();

/** A word that is broken over two lines has two boxes. */
async function expectWholeWords(element) {
  const broken = await element.evaluate((root) => {
    const words = [];
    const texts = document.createTreeWalker(root, NodeFilter.SHOW_TEXT);
    while (texts.nextNode()) {
      for (const { 0: word, index } of texts.currentNode.textContent.matchAll(/\w+/g)) {
        const range = new Range();
        range.setStart(texts.currentNode, index);
        range.setEnd(texts.currentNode, index + word.length);
        if (range.getClientRects().length > 1) words.push(word);
      }
    }
    return words;
  });
  expect(broken).toEqual([]);
}

about('the overview', () => {
  it('has the rates that the records have, sorted and searched by keyboard', async () => {
    const { admin, staff } = await startOffice();
    const records = Object.values(await admin.get(`Survey/${FINISHED}`)).flatMap(Object.values);
    const rateOf = (some) => `${some.filter((r) => r.submitted).length} of ${some.length}`;
    const tab = await staff(`/office?period=${FINISHED}`);
    await tab.see(`${rateOf(records)} enrolments`);
    await tab.panel('By department').getByText('Computing').waitFor();

    const modules = tab.panel('By module');
    await modules.getByRole('columnheader', { name: 'Rate' }).press('Enter');
    const rates = (await cells(modules, 4)).map((text) => parseInt(text));
    expect(rates).toEqual(rates.toSorted((a, b) => a - b));
    await modules.getByRole('searchbox').fill('csc1010');
    await modules.getByText('BUS1104').waitFor({ state: 'hidden' });
    const ofModule = records.filter(({ modulecode }) => modulecode === 'CSC1010');
    expect(await cells(modules, 3)).toEqual([rateOf(ofModule)]);

    await tab.choose('Response rate of', /CSC1010/);
    await tab.page.getByText('The figures by day').click();
    const byDay = (await cells(tab.panel('Over time'), 2)).map(Number);
    expect(byDay.reduce((a, b) => a + b)).toBe(ofModule.filter((r) => r.submitted).length);
    await tab.page.getByText('Move the closing date').click();
    await audit(tab, 'overview');
  });

  it('opens a large period from its last count, says how old that is, and reads no record until asked', async () => {
    const { admin, staff } = await startOffice();
    const module = {
      code: 'BIG1',
      name: MARKUP,
      department: '',
      enrolled: 5000,
      submitted: 1250,
      withheld: false,
      byDay: {},
    };
    const count = {
      countedAt: Date.now() - 2 * HOUR,
      students: 5000,
      pending: 3750,
      notBegun: 3000,
      modules: [module],
    };
    await admin.put(`Count/${label}`, JSON.stringify(count));
    const tab = await staff();
    const fetched = [];
    tab.context.on('request', (request) => fetched.push(request.url()));
    await tab.page.reload();
    await tab.see('Later submissions are not shown');
    await tab.see('1,250 of 5,000 enrolments');
    await tab.see(MARKUP);
    expect(fetched.join()).toContain(`/Count/${label}`);
    expect(fetched.join()).not.toContain(`/Survey/${label}`);
    await audit(tab, 'old count');

    tab.network.drop();
    await tab.button('Count again').click();
    await tab.see('The database did not answer');
    await audit(tab, 'failed count');
    tab.network.restore();
    await tab.button('Try again').click();
    await tab.see('6 of 18 enrolments');
    expect(JSON.parse(await admin.get(`Count/${label}`))).toMatchObject({
      students: 3,
      notBegun: 1,
    });
  });

  it('moves the closing date, and the log says who did', async () => {
    const { admin, staff } = await startOffice();
    const tab = await staff();
    await tab.page.getByText('Move the closing date').click();
    await tab.page.getByLabel('Last day').fill(inDays(9).format('YYYY-MM-DD'));
    await tab.button('Save the dates').click();
    await tab.see('Saved.');
    expect(await admin.get(`surveyperiod/${label}/closed`)).toBe(inDays(9).format('DD/MM/YYYY'));
    await tab.goTo('Log');
    const entry = await tab.page.getByRole('row', { name: /Set the dates/ }).innerText();
    expect(entry).toContain(OFFICER);
    expect(entry).toContain(inDays(0).format('DD/MM/YYYY'));
    await audit(tab, 'log');
    await tab.page.setViewportSize({ width: 360, height: 800 });
    await expectWholeWords(tab.page.locator('tbody'));
  });

  it("refuses days in the wrong order, and never undoes a colleague's extension", async () => {
    const { admin, staff } = await startOffice();
    const tab = await staff();
    const period = `surveyperiod/${label}`;
    async function save(field, days) {
      await tab.page.getByLabel(field).fill(inDays(days).format('YYYY-MM-DD'));
      await tab.button('Save the dates').click();
    }
    await tab.page.getByText('Move the closing date').click();
    await save('Last day', -400);
    await tab.see('is before the start');
    expect(await tab.button('Close the survey now').count()).toBe(0);

    await save('Last day', 9);
    await tab.see(`to the end of ${inDays(9).format('D MMMM YYYY')}`);
    await admin.put(`${period}/closed`, inDays(20).format('DD/MM/YYYY'));
    await save('First day', -30);
    await tab.see(`is open: ${inDays(-30).format('D MMMM YYYY')}`);
    expect(await admin.get(`${period}/closed`)).toBe(inDays(20).format('DD/MM/YYYY'));
    expect(await tab.page.getByLabel('Last day').inputValue()).toBe(
      inDays(20).format('YYYY-MM-DD'),
    );
  });
});

it('the officer lists who is pending, and reopens and extends one student', async () => {
  const { admin, staff } = await startOffice();
  const tab = await staff('/office/students');
  const list = tab.panel('Who has not submitted');
  await list.getByLabel('Not begun (1)').check();
  expect(await cells(list, 1)).toEqual([FRESH]);
  await list.getByLabel('Begun, not submitted (1)').check();
  expect(await cells(list, 1)).toEqual([HALF_DONE]);

  const address = tab.page.getByLabel("Student's address");
  await address.fill('a/b@college.example');
  await address.press('Enter');
  await tab.see("is not a student's address");
  await address.fill(` ${SUBMITTED.toUpperCase()} `);
  await address.press('Enter');
  await tab.button('Reopen').click();
  await tab.see('Unlocked 6 modules');
  expect(await admin.get(`${recordsOf(SUBMITTED)}/CSC1010`)).toMatchObject({
    submitted: false,
    q1: 5,
  });
  await list.getByText(SUBMITTED).waitFor();

  await tab.page.getByLabel('Their own closing day').fill(inDays(200).format('YYYY-MM-DD'));
  await tab.button('Give more time').click();
  await tab.panel('Students with more time').getByText(inDays(200).format('D MMMM YYYY')).waitFor();
  await audit(tab, 'students');
  await tab.page.setViewportSize({ width: 360, height: 800 });
  await expectWholeWords(tab.page.locator('main'));

  await tab.button('Withdraw more time').click();
  await tab.panel('Students with more time').waitFor({ state: 'hidden' });
  expect(await admin.get('Extension')).toBeNull();
});

it('the poster has a code for the survey, and the addresses are those of pending students', async () => {
  const { admin, staff } = await startOffice();
  const formula = '=1+1@college.example';
  await admin.patch('', {
    [`Survey/${label}/=1+1/CSC1010`]: { modulecode: 'CSC1010', submitted: false },
    [`Roster/${label}/=1+1/email`]: formula,
  });
  const tab = await staff('/office/invite', OFFICER, {
    permissions: ['clipboard-read', 'clipboard-write'],
  });
  await tab.button('Copy addresses').click();
  await tab.see('Copied 3.');
  expect(await tab.page.evaluate(() => navigator.clipboard.readText())).toBe(
    [formula, FRESH, HALF_DONE].join('; '),
  );
  const { text } = await tab.download('Download addresses');
  expect(text).toBe(`\ufeffE-mail\r\n'${formula}\r\n${FRESH}\r\n${HALF_DONE}\r\n`);

  const pixels = await tab.page.locator('canvas').evaluate((canvas: HTMLCanvasElement) => {
    const small = new OffscreenCanvas(200, 200).getContext('2d');
    small.drawImage(canvas, 0, 0, 200, 200);
    return [...small.getImageData(0, 0, 200, 200).data];
  });
  expect(jsQR(Uint8ClampedArray.from(pixels), 200, 200).data).toBe(`${tab.network.url}/`);
  expect((await tab.download('Download the QR code')).bytes.toString('latin1', 1, 4)).toBe('PNG');
  for (const landscape of [false, true]) {
    const pdf = await tab.page.pdf({ format: 'A4', landscape });
    expect(pdf.toString('latin1').match(/\/Type \/Page\b/g)).toHaveLength(1);
  }
  await audit(tab, 'invite');
});
