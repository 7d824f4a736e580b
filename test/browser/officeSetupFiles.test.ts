/** The page Set up reads files as the command line does, and has a control for each option. */
import { readFileSync, truncateSync } from 'node:fs';
import { example } from '../office/support';
import { rowXml, workbook } from '../office/workbook';
import { audit } from './support/audit';
import { commandLineOf } from './support/commandLine';
import { csv, EMPTY, ENROLMENTS, startSetup } from './support/setupPage';
import { concurrently as it } from './support/world';

const OTHER = 'AY2090/Semester2';
const [IVY, JON] = ['ivy@college.example', 'jon@college.example'];

async function importByCommand(setup, kind, name, bytes, ...flags) {
  const cli = commandLineOf(setup);
  await cli.succeed('import', kind, cli.write(name, bytes), '--period', OTHER, ...flags);
}

async function expectSameData({ admin }, ...roots) {
  for (const root of roots) {
    const byPage = await admin.get(`${root}/${EMPTY}`);
    expect(byPage).not.toBeNull();
    expect(byPage).toEqual(await admin.get(`${root}/${OTHER}`));
  }
}

const expectNoFlag = async ({ page }) =>
  expect(await page.locator('main').innerText()).not.toMatch(/--\w|command/);

it('the example files give the same data on the page as on the command line', async () => {
  const setup = await startSetup();
  const { tab, admin } = setup;
  await tab.see('No student is enrolled yet');
  await audit(tab, 'an empty period');

  for (const [kind, name] of [
    ['questions', 'questions.csv'],
    ['enrolments', 'enrolments.xlsx'],
    ['teaching', 'teaching.csv'],
  ]) {
    const [download] = await Promise.all([
      tab.page.waitForEvent('download'),
      tab.link(`Download an example of the ${kind} file`).click(),
    ]);
    expect(readFileSync(await download.path())).toEqual(readFileSync(example(`${kind}.csv`)));
    const bytes = readFileSync(example(name));
    await setup[kind].drop(name, bytes);
    await setup[kind].see(kind === 'questions' ? 'Nothing differs' : 'EX101');
    await setup[kind].button('Apply').waitFor();
    if (kind === 'teaching') await audit(tab, 'a review');
    await setup[kind].apply();
    await setup[kind].see('Done');
    await importByCommand(setup, kind, name, bytes);
  }
  await expectSameData(setup, 'Survey', 'Roster', 'Teaching', 'Questionnaire');
  const log = Object.values(await admin.get(`Log/${EMPTY}`));
  expect(log.filter(({ finished }) => finished)).toHaveLength(3);
  await audit(tab, 'applied');
});

it('a file with other headings, statuses and encoding is mapped', async () => {
  const setup = await startSetup();
  const { tab, enrolments } = setup;
  const rows = [`${IVY};GEO;7;Géologie;Enrolled`, `${JON};GEO;7;Géologie;Dropped`];
  const bytes = Buffer.from(
    ['Liste', 'Courriel;Sigle;No;Titre;Status', ...rows].join('\n'),
    'latin1',
  );
  await enrolments.drop('in.csv', bytes);
  await enrolments.see('no column is headed "E-mail"');
  await enrolments.field('Encoding').waitFor();
  await expectNoFlag(tab);
  await audit(tab, 'columns to map');

  await tab.choose('E-mail', 'Courriel');
  await tab.choose('Module code', 'Sigle');
  await tab.choose('Module name', 'Titre');
  await enrolments.tick('Join two columns');
  await tab.choose('Join to Module code', /^No$/);
  await enrolments.see('so some rows may not belong');
  await expectNoFlag(tab);
  await tab.choose('Keep rows whose “Status” is', 'Enrolled');
  await tab.page.keyboard.press('Escape');
  await enrolments.see('is not UTF-8 text');
  await expectNoFlag(tab);
  await tab.choose('Encoding', 'windows-1252');
  await enrolments.see('1 enrolment of 1 student');
  expect(await enrolments.rows()).toEqual([['new', IVY, 'GEO 7', 'Géologie', '']]);
  await enrolments.button('More choices').click();
  await audit(tab, 'every choice');
  await enrolments.apply();

  const columns = ['E-mail=Courriel', 'Module code=Sigle+No', 'Module name=Titre'];
  const flags = ['--where', 'Status=Enrolled', '--encoding', 'windows-1252'];
  flags.push(...columns.flatMap((pair) => ['--column', pair]));
  await importByCommand(setup, 'enrolments', 'in.csv', bytes, ...flags);
  await expectSameData(setup, 'Survey', 'Roster');
});

it('a workbook asks for its sheet and its hidden rows, and may list one class', async () => {
  const setup = await startSetup();
  const { tab, enrolments } = setup;
  const hidden = rowXml([JON], 3, 'hidden="1"');
  const bytes = workbook({ Arts: [['E-mail'], [JON]], Law: [['E-mail'], [IVY], hidden] });
  await enrolments.drop('in.xlsx', bytes);
  await tab.choose('Sheet', 'Law');
  await tab.choose('Hidden rows', 'Skip 1 hidden row');
  await enrolments.tick('This is a list of one class');
  await enrolments.field('Its module code').fill('LAW1');
  await enrolments.field('Its module name').fill('Torts');
  await tab.page.keyboard.press('Enter');
  expect(await enrolments.rows()).toEqual([['new', IVY, 'LAW1', 'Torts', '']]);
  await audit(tab, 'one class');
  await enrolments.apply();

  const flags = ['--sheet', 'Law', '--hidden-rows', 'skip', '--module', 'LAW1', '--name', 'Torts'];
  await importByCommand(setup, 'enrolments', 'in.xlsx', bytes, ...flags);
  await expectSameData(setup, 'Survey', 'Roster');
});

it('problems are listed by row, and markup in a file stays text', async () => {
  const setup = await startSetup();
  const { tab, enrolments, admin } = setup;
  const markup = '<img src=x onerror=alert(1)>';
  const good = [ENROLMENTS, `${IVY},0420,${markup}`, `${JON},420,Other`];
  await enrolments.drop('in.csv', csv(...good, `<b>x</b>,EX1,One`));
  expect(await enrolments.rows()).toEqual([
    ['3', expect.stringMatching(/^the module code "420" is "0420" in row 2\. .* tick "Similar/)],
    ['4', '"<b>x</b>" is not an e-mail address.'],
  ]);
  expect(await enrolments.button('Apply').count()).toBe(0);
  await audit(tab, 'problems');

  await enrolments.tick('Similar codes are different modules');
  await enrolments.see('The file has 1 problem,');
  await enrolments.drop('in.csv', csv(...good));
  await enrolments.see('2 enrolments of 2 students');
  expect((await enrolments.rows())[0]).toEqual(['new', IVY, '0420', markup, '']);
  expect(await tab.page.locator('main img').count()).toBe(0);
  expect(await admin.get(`Survey/${EMPTY}`)).toBeNull();

  await enrolments.drop('in.xlsx', csv(...good));
  await enrolments.see('Cannot read in.xlsx: it is not an XLSX workbook');
  const big = commandLineOf(setup).write('big.csv', '');
  truncateSync(big, 150_000_001);
  await tab.page.getByLabel('Drop the enrolments file here').setInputFiles(big);
  await enrolments.see('Cannot read big.csv: it is larger than the limit of 150 MB.');
});
