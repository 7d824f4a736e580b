/**
 * What the office's heaviest steps cost. `--old PATH` measures a built checkout of another release
 * beside this one. `--whole` takes one college from import to archive within a 2 GB heap.
 */
import { execFile, spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { parseArgs, promisify } from 'node:util';
import { restClient } from '../test/support/rest';
import { CLASS_SIZE, MODULES_EACH, PERIOD, submitAll } from './officeData';
import { enrolmentsCsv, questionsCsv, teachingCsv } from './officeData';
import { machine } from './speed/figures';

const { values } = parseArgs({
  options: { old: { type: 'string' }, students: { type: 'string' }, whole: { type: 'boolean' } },
});
const STUDENTS = Number(values.students ?? (values.whole ? 100_000 : 20_000));
const LATER = 'AY2020/Semester2';
const TSX = ['--import', import.meta.resolve('tsx')];

/** Seconds of CPU, peak megabytes, megabytes downloaded, and requests. */
type Cost = Record<'cpu' | 'memory' | 'read' | 'requests', number>;

/** An empty database, and a checkout's commands and page tasks to use it with. */
async function startCollege(checkout: string) {
  const cwd = mkdtempSync(join(tmpdir(), 'office-scale-'));
  const server = spawn(
    process.execPath,
    ['--max-old-space-size=12000', ...TSX, 'bench/officeBackend.ts'],
    { stdio: ['ignore', 'pipe', 'inherit'] },
  );
  const stop = () => {
    server.kill('SIGKILL');
    rmSync(cwd, { recursive: true, force: true });
  };
  process.on('exit', stop);
  const { origin, host } = new URL(String(await once(server.stdout, 'data')));
  const env = {
    FIREBASE_DATABASE_EMULATOR_HOST: host,
    NODE_ENV: 'production',
    TSX_TSCONFIG_PATH: join(checkout, 'tsconfig.json'),
  };
  async function node(...argv: string[]): Promise<Cost> {
    const flags = ['--max-old-space-size=2048', '--import', resolve('bench/officeProbe.js')];
    const options = { cwd, env, maxBuffer: Infinity };
    const { stdout } = await promisify(execFile)(process.execPath, [...flags, ...argv], options);
    const cost = stdout.split('\n').at(-1)!;
    console.error(argv.slice(1).join(' '), cost);
    return JSON.parse(cost);
  }
  const command = (label: string, ...argv: string[]) =>
    node(join(checkout, 'bin/module-survey.js'), ...argv, '--period', label);

  /** Gives the cost of importing the enrolments. Every student has then submitted. */
  async function setUp(label: string, students: number, month: string) {
    const importing = (kind: string, csv: string) => {
      writeFileSync(join(cwd, 'in.csv'), csv);
      return command(label, 'import', kind, 'in.csv');
    };
    await importing('questions', questionsCsv());
    await importing('teaching', teachingCsv(students));
    await command(label, 'period', '--start', `01/${month}`, '--closed', `28/${month}`);
    const cost = await importing('enrolments', enrolmentsCsv(students));
    await submitAll(restClient(origin, 'owner'), students, label);
    return cost;
  }

  async function reportAll() {
    const cost = await command(PERIOD, 'report', '--all', '--out', 'all');
    const reports = readdirSync(join(cwd, 'all')).filter((name) => name.startsWith('lecturer-'));
    if (reports.length === (2 * MODULES_EACH * STUDENTS) / CLASS_SIZE) return cost;
    throw new Error(`There are reports for ${reports.length} lecturers.`);
  }
  const task = (step: string) =>
    node(...TSX, resolve('bench/officeTasks.ts'), checkout, PERIOD, step);
  return { command, setUp, reportAll, task, stop };
}

async function measure(checkout: string): Promise<Record<string, Cost>> {
  const { command, setUp, reportAll, task, stop } = await startCollege(checkout);
  const laterReport = () => command(LATER, 'report', '--out', 'later.html');
  await setUp(LATER, CLASS_SIZE, '02/2021');
  const alone = await laterReport();
  await setUp(PERIOD, STUDENTS, '11/2020');
  const steps = {
    'One read of the records': await command(PERIOD, 'status'),
    'Comments, Results and Publish': await task('sitting'),
    'report --all': await reportAll(),
    'An earlier period': await laterReport().then((c) => ({ ...c, read: c.read - alone.read })),
    'Listing the periods': await task('periods'),
    Closing: await command(PERIOD, 'archive', '--confirm', PERIOD),
  };
  stop();
  return steps;
}

const shown = ({ cpu, memory, read, requests }: Cost) => ({
  'CPU, s': Number(cpu.toFixed(1)),
  'peak MB': Math.round(memory),
  'MB read': Number(read.toFixed(1)),
  requests,
});

async function takeWhole() {
  const { command, setUp, reportAll, stop } = await startCollege(resolve());
  const steps: [string, () => Promise<Cost>][] = [
    ['import enrolments', () => setUp(PERIOD, STUDENTS, '11/2020')],
    ['status', () => command(PERIOD, 'status')],
    ['export responses', () => command(PERIOD, 'export', 'responses', '--out', 'out.csv')],
    ['report --all', reportAll],
    ['publish', () => command(PERIOD, 'publish')],
    ['archive', () => command(PERIOD, 'archive', '--confirm', PERIOD)],
    ['export, archived', () => command(PERIOD, 'export', 'summary', '--out', 'out.csv')],
  ];
  for (const [name, step] of steps) console.log(name, JSON.stringify(shown(await step())));
  stop();
}

async function compare() {
  const old = values.old ? await measure(resolve(values.old)) : {};
  const rows = Object.entries(await measure(resolve())).flatMap(([step, cost]) => [
    ...(old[step] ? [{ step, release: 'old', ...shown(old[step]) }] : []),
    { step, release: 'this', ...shown(cost) },
  ]);
  console.table(rows);
}

console.log(`${machine()}, ${STUDENTS} students`);
await (values.whole ? takeWhole() : compare());
