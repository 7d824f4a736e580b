import { readdirSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import { strFromU8, unzipSync } from 'fflate';
import { addressKeyOf } from '../../src/domain/student';
import { DEMO_HEAD, DEMO_LECTURER } from '../../src/office/demo/staff';
import { audit } from './support/audit';
import { commandLineOf } from './support/commandLine';
import { FINISHED, OFFICER, PUBLISHED, startOffice } from './support/officePage';
import { about, concurrently as it, PHONE } from './support/world';

async function start() {
  const office = await startOffice();
  const folder = commandLineOf(office);
  async function fromCommandLine(...argv) {
    const name = argv[0] === 'report' ? 'out.html' : 'out.csv';
    await folder.succeed(...argv, '--period', FINISHED, '--out', name);
    return folder.read(name);
  }
  return { ...office, folder, fromCommandLine };
}

const shownComment = (tab) => tab.panel('Comment').locator('blockquote').first().innerText();

it("each download has the command line's bytes", async () => {
  const { staff, folder, fromCommandLine } = await start();
  const tab = await staff(`/office/results?period=${FINISHED}`);
  await tab.link('Computing').click();
  await tab.link('CSC1010').click();
  await tab.page
    .locator('.place:focus article')
    .getByText('Introduction to Programming')
    .first()
    .waitFor();
  const downloaded = async (name) => (await tab.download(name)).text;

  expect(await downloaded('Report')).toBe(await fromCommandLine('report'));
  expect(await downloaded('Responses (CSV)')).toBe(await fromCommandLine('export', 'responses'));
  await tab.page.getByLabel('CSV rows for each lecturer').check();
  expect(await downloaded('Summary (CSV)')).toBe(
    await fromCommandLine('export', 'summary', '--by', 'lecturer'),
  );

  const zipped = unzipSync((await tab.download("Everyone's reports (ZIP)")).bytes);
  await folder.succeed('report', '--all', '--period', FINISHED, '--out', 'all');
  expect(Object.keys(zipped).sort()).toEqual(readdirSync(folder.path('all')).sort());
  for (const [name, bytes] of Object.entries(zipped))
    expect(strFromU8(bytes)).toBe(folder.read(`all/${name}`));

  await tab.choose('Results of', /Ada Sample/);
  await tab.see('These are the answers of the groups that you teach');
  await audit(tab, "a lecturer's report");
  expect(await downloaded('Comments (CSV)')).toBe(
    await fromCommandLine('export', 'comments', '--lecturer', DEMO_LECTURER),
  );
});

it('results and comments of an open survey are shown only on request, as provisional', async () => {
  const tab = await (await start()).staff('/office/results');
  await tab.see('The survey has not closed.');
  await audit(tab, 'provisional');
  await tab.button('Show provisional results').click();
  await tab.see('Provisional: the survey has not closed.');
  const printedPage = () =>
    tab.page.evaluate(() =>
      document.adoptedStyleSheets.flatMap((s) => [...s.cssRules].map((r) => r.cssText)).join(),
    );
  expect(await printedPage()).toMatch(/counter\(page\).*Confidential · Provisional/s);
  await tab.goTo('Comments');
  await tab.button('Show the comments so far').click();
  await tab.see('There are no comments');
  expect(await printedPage()).toBe('');
});

it('open pages lose an erased comment, and /results its report at a take-back', async () => {
  const { admin, staff, folder } = await start();
  const WORDS = 'Signed, Student One';
  const [student] = Object.entries(await admin.get(`Survey/${FINISHED}`)).find(
    ([, records]) => records.CSC1010?.submitted,
  );
  await admin.put(`Survey/${FINISHED}/${student}/CSC1010/q17`, WORDS);
  const run = (...argv) => folder.succeed(...argv, '--period', FINISHED);
  folder.write('survey.settings.json', JSON.stringify({ officers: [OFFICER] }));
  await run('publish');
  const officer = await staff(`/office/results?period=${FINISHED}`);
  const head = await staff('/results', DEMO_HEAD);
  await officer.link('Computing').click();
  for (const tab of [officer, head]) await tab.link('CSC1010').click();
  await Promise.all([officer.see(WORDS), head.see(WORDS)]);
  await officer.see('These results are published.');

  await run('erase', await admin.get(`Roster/${FINISHED}/${student}/email`));
  expect((await officer.download('Comments (CSV)')).text).not.toContain(WORDS);
  for (const tab of [officer, head]) await tab.page.getByText(WORDS).waitFor({ state: 'detached' });

  await head.link('Back to Computing').waitFor();
  for (const label of [FINISHED, PUBLISHED]) {
    await folder.succeed('publish', '--take-back', '--period', label);
  }
  await head.see('No results are published');
});

about('screening', () => {
  it('goes by keyboard, flagged comments first, and every output follows', async () => {
    const { admin, staff, fromCommandLine } = await start();
    const records = await admin.get(`Survey/${FINISHED}`);
    const reader = await staff(`/office/results?period=${FINISHED}`);
    await reader.see('All departments');
    const tab = await staff(`/office/comments?period=${FINISHED}`);
    const { keyboard } = tab.page;

    await tab.see('This may hold');
    const redacted = await shownComment(tab);
    const flagged = await tab.page.locator('mark').first().innerText();
    await keyboard.press('r');
    await tab.page.getByLabel('What readers will see').press('End');
    await keyboard.type(' <b>kw</b>');
    await keyboard.press('Control+Enter');
    await tab.see('Comment 2 of');
    const withheld = await shownComment(tab);
    await keyboard.press('w');
    await tab.see('Comment 3 of');
    const kept = await shownComment(tab);
    await keyboard.press('k');
    await tab.see('Comment 4 of');
    await keyboard.press('ArrowLeft');
    await tab.see('Kept.');
    await tab.page.getByRole('searchbox').fill(flagged);
    await tab.see('Redacted to:');
    expect(await shownComment(tab)).toBe(redacted);
    await audit(tab, 'a comment');
    await tab.page.getByRole('button', { name: 'Redact' }).click();
    await audit(tab, 'redacting');

    // The other officer's page read the results before any of this.
    for (const output of [
      (await reader.download('Comments (CSV)')).text,
      await fromCommandLine('export', 'comments'),
    ]) {
      expect(output).toContain(kept);
      expect(output).toMatch(/\[removed\].* <b>kw<\/b>/);
      expect(output).not.toContain(flagged);
      expect(output).not.toContain(withheld);
    }
    expect(await admin.get(`Survey/${FINISHED}`)).toEqual(records);
  });

  it('decides one comment for a double click, and none for a key after the last', async () => {
    const { admin, staff } = await start();
    const decisions = async () => Object.values(await admin.get(`Screening/${FINISHED}`));
    const tab = await staff(`/office/comments?period=${FINISHED}`);
    await tab.see('Comment 1 of');
    // The page's clock is held, so that the clicks are 250 ms apart on a machine of any speed.
    const clickKeepAt = async (time) => {
      await tab.page.evaluate((now) => void (performance.now = () => now), time);
      await tab.page.getByRole('button', { name: 'Keep' }).click();
    };
    await clickKeepAt(1e6);
    await tab.see('Comment 2 of');
    const unread = await shownComment(tab);
    await clickKeepAt(1e6 + 250);

    await tab.page.getByRole('searchbox').fill(unread);
    await tab.see('Comment 1 of 1');
    await tab.panel('Comment').press('w');
    await tab.see('Every comment that matches has a decision');
    await tab.page.keyboard.press('k');
    await tab.button('Go through them again').click();
    await tab.see('Withheld.');
    expect(await decisions()).toHaveLength(2);
    const log = Object.values(await admin.get(`Log/${FINISHED}`));
    expect(log.filter(({ change }) => change === 'Kept a comment')).toHaveLength(1);
  });

  it('asks before it removes words from a closed period', async () => {
    const { staff, folder } = await start();
    await folder.succeed('archive', '--period', PUBLISHED, '--confirm', PUBLISHED);
    const exported = async () => {
      await folder.succeed('export', 'comments', '--period', PUBLISHED, '--out', 'out.csv');
      return folder.readCsv('out.csv').map(({ comment }) => comment);
    };
    const before = await exported();
    const tab = await staff(`/office/comments?period=${PUBLISHED}`);
    await tab.see('removed for good');
    await tab.panel('Comment').press('w');
    await tab.button('Cancel').click();
    await tab.page.getByRole('dialog').waitFor({ state: 'hidden' });
    expect(await exported()).toEqual(before);

    const text = await shownComment(tab);
    await tab.panel('Comment').press('w');
    await tab.button('Remove them').click();
    await tab.page.getByText(text).waitFor({ state: 'hidden' });
    const copies = (comments) => comments.filter((each) => each === text).length;
    expect(copies(await exported())).toBeLessThan(copies(before));
  });

  it("stays on a comment until the server has the decision, and never undoes another officer's unseen", async () => {
    const { admin, staff } = await start();
    const decisions = async () => Object.values((await admin.get(`Screening/${FINISHED}`)) ?? {});
    const first = await staff(`/office/comments?period=${FINISHED}`);
    await first.see('Comment 1 of');
    const second = await staff(`/office/comments?period=${FINISHED}`);
    await second.see('Comment 1 of');
    const press = (tab, name) => tab.page.getByRole('button', { name }).click();

    first.network.drop();
    await press(first, 'Withhold');
    await first.see('The database did not answer');
    await first.see('Comment 1 of');
    expect(await decisions()).toEqual([]);
    first.network.restore();
    await press(first, 'Withhold');
    await first.see('Comment 2 of');

    await press(second, 'Keep');
    await second.see('Another officer has just decided');
    await second.see('Withheld.');
    expect(await decisions()).toEqual([{ decision: 'withhold' }]);
  });
});

about('/results', () => {
  it('shows a lecturer their own report on a phone, and a head their department', async () => {
    const { staff, folder } = await start();
    const lecturer = await staff('/results', DEMO_LECTURER, PHONE);
    await lecturer.see('Dr Ada Sample in CSC1010');
    expect(await lecturer.page.getByText('Ben Specimen').count()).toBe(0);
    await folder.succeed(
      'report',
      '--lecturer',
      DEMO_LECTURER,
      '--period',
      PUBLISHED,
      '--out',
      'own.html',
    );
    expect((await lecturer.download('Download')).text).toBe(folder.read('own.html'));

    const head = await staff('/results', DEMO_HEAD);
    await head.see('Mr Ben Specimen');
    expect(await head.page.getByText('Principles of Marketing').count()).toBe(0);
    await audit(head, "a head's report");
  });

  it('gives a lecturer their trend, a search of their comments, and their record', async () => {
    const { staff, folder } = await start();
    await folder.succeed('publish', '--period', FINISHED);
    const tab = await staff('/results', DEMO_LECTURER, PHONE);
    await tab.see(/No clear change since/);
    await tab.link('Over time').first().click();
    expect(await tab.page.locator('.trend').first().locator('circle[cx][cy]').count()).toBe(2);

    const shown = tab.page.locator('.searchable').first().locator('[data-item]:visible');
    const [comment] = await shown.allInnerTexts();
    await tab.page.getByLabel('Search comments').first().fill(comment.trim());
    expect(await shown.allInnerTexts()).toEqual([comment]);

    await tab.page.getByText('Your record', { exact: true }).click();
    await folder.succeed('report', '--lecturer', DEMO_LECTURER, '--record', '--out', 'all.html');
    expect((await tab.download('Save without comments')).text).toBe(folder.read('all.html'));
    expect((await tab.download('Save with comments')).text).toContain(comment.trim().slice(0, 12));
    await audit(tab, "a lecturer's own results");
  });

  it('runs nothing and links nowhere, whatever is stored as a report', async () => {
    const { admin, staff } = await start();
    const version = await admin.get(`Publication/${PUBLISHED}/live`);
    const html = `<main><article>Plain words <img src=x><iframe src=x></iframe><script>alert(1)</script>
      <a href="https://elsewhere.example">Sign in again</a><form><input></form></article></main>`;
    const path = `Published/${PUBLISHED}/${version}/${addressKeyOf(DEMO_LECTURER)}/0/html`;
    await admin.put(path, gzipSync(html).toString('base64'));
    const tab = await staff('/results', DEMO_LECTURER);
    await tab.see('Plain words');
    expect(
      await tab.page.locator('.report').locator('img, iframe, script, form, input, [href]').count(),
    ).toBe(0);
  });
});
