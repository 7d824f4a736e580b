/** Times the office's pages with a large college, beside the command line in the same run. */
import { execFile } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { parseArgs, promisify } from 'node:util';
import { chromium } from 'playwright-core';
import { chromiumOptions } from '../scripts/chromium.js';
import { DEMO_OFFICER } from '../src/office/demo/staff';
import { enrolmentsCsv, PERIOD, questionsCsv, submitAll, teachingCsv } from './officeData';
import { BIN, serveProcess } from './serveProcess';
import { machine } from './speed/figures';
import { openStaffPage, type Figures } from './staffPage';

const { values } = parseArgs({ options: { students: { type: 'string', default: '20000' } } });
const STUDENTS = Number(values.students);

const browser = await chromium.launch(chromiumOptions());
const steps: Record<string, Partial<Figures>> = {};

/** Runs `work` on a backend of its own, which has the questions, the teaching and the dates. */
async function inCollege(work: (college: Awaited<ReturnType<typeof setUp>>) => Promise<void>) {
  const cwd = mkdtempSync(join(tmpdir(), 'pages-bench-'));
  const college = await setUp(cwd);
  await work(college).finally(college.crash);
  rmSync(cwd, { recursive: true });
}

async function setUp(cwd: string) {
  const server = await serveProcess(cwd);
  const env = { FIREBASE_DATABASE_EMULATOR_HOST: new URL(server.url).host };
  const command = (...argv: string[]) =>
    promisify(execFile)(process.execPath, [BIN, ...argv, '--period', PERIOD], { cwd, env });
  const enrolments = join(cwd, 'enrolments.csv');
  writeFileSync(enrolments, enrolmentsCsv(STUDENTS));
  writeFileSync(join(cwd, 'questions.csv'), questionsCsv());
  writeFileSync(join(cwd, 'teaching.csv'), teachingCsv(STUDENTS));
  await command('import', 'questions', 'questions.csv');
  await command('import', 'teaching', 'teaching.csv');
  await command('period', '--start', '01/11/2020', '--closed', '30/11/2020');
  return { ...server, command, enrolments };
}

await inCollege(async ({ command, enrolments }) => {
  const started = performance.now();
  await command('import', 'enrolments', enrolments);
  steps['Import, command line'] = { seconds: Math.round(performance.now() - started) / 1000 };
});

await inCollege(async ({ url, admin, enrolments }) => {
  const office = await openStaffPage(browser, `${url}/office/setup?period=${PERIOD}`, DEMO_OFFICER);
  const { page, see, press } = office;
  const step = async (name: string, act: () => Promise<unknown>, done: string | RegExp) => {
    steps[name] = await office.measure(() => act().then(() => see(done)));
    console.error(name, steps[name]);
  };
  const goTo = (name: string) => page.locator('nav a', { hasText: name }).click();

  await see('No student is enrolled yet');
  const file = page.getByLabel('Drop the enrolments file here');
  await step(
    'Import, page',
    () => file.setInputFiles(enrolments).then(() => press('Apply')),
    /^Imported /,
  );
  await submitAll(admin, STUDENTS);
  await step('First count', () => goTo('Overview'), 'By module');
  await step('Overview, with an empty cache', office.reloadWithEmptyCache, 'By module');
  await step(
    'List of pending students',
    () => goTo('Students').then(() => press('List them')),
    'Read on',
  );
  await step('Comments', () => goTo('Comments'), 'Comment 1 of');
  await step('Results', () => goTo('Results'), 'All departments');
  await step(
    'Publish',
    () => goTo('Publish').then(() => press('Publish the results')),
    'The results are published.',
  );
  const close = async () => {
    await goTo('Close');
    await page.getByLabel('To confirm, type').fill(PERIOD);
    await press('Archive and erase');
  };
  await step('Close', close, 'the records are erased');
});
await browser.close();

console.log(`${machine()}, ${STUDENTS} students`);
console.table(steps);
const ratio = steps['Import, page'].seconds! / steps['Import, command line'].seconds!;
console.log(`The page's import takes ${ratio.toFixed(2)} times the command line's.`);
