import './production';
import { spawnSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { Command, InvalidArgumentError } from 'commander';
import { FAULTS } from './faults';
import { historyOf } from './history';
import { copyWith } from './plant';
import { replayReport } from './problemReport';
import { run } from './run';
import { search } from './search';
import { report, type ReplayOptions } from './timeline';

function wholeNumber(text: string) {
  if (!/^\d+$/.test(text)) throw new InvalidArgumentError('It must be a whole number.');
  return Number(text);
}

async function runSeeds({ from, count }: { from: number; count: number }) {
  if (!(await search(from, count))) process.exitCode = 1;
}

async function replay(target: string, path: string | undefined, options: ReplayOptions) {
  if (target.endsWith('.json')) return replayFile(target, options);
  if (!/^\d+$/.test(target)) return replayTest(target, path ?? 'src/store', options);
  const { world, violation } = await run(historyOf(Number(target), path));
  console.log(report(world, options, violation?.message ?? 'Every check passed.'));
  if (violation) process.exitCode = 1;
}

function replayFile(file: string, { json }: ReplayOptions) {
  const { steps, isSame } = replayReport(readFileSync(file, 'utf8'));
  for (const step of steps) {
    console.log(json ? JSON.stringify(step) : `${step.action.type}  ${step.changed.join(' ')}`);
  }
  if (!isSame) program.error('The last state differs from the report’s. Is this the same release?');
  console.error('The last state is the same as the report’s.');
}

/** Runs the saga test in jest, whose harness leaves its report in a file. */
function replayTest(name: string, path: string, options: ReplayOptions) {
  const folder = mkdtempSync(join(tmpdir(), 'replay-'));
  const out = join(folder, 'report');
  writeFileSync(out, '');
  const pattern = name.replace(/[^\w\s]/g, '\\$&');
  const jest = spawnSync('npx', ['jest', path, '--testNamePattern', pattern], {
    env: { ...process.env, NODE_ENV: 'test', REPLAY: JSON.stringify({ ...options, out }) },
    encoding: 'utf8',
  });
  const text = readFileSync(out, 'utf8');
  rmSync(folder, { recursive: true });
  process.stdout.write(text);
  if (jest.status !== 0) program.error(jest.stderr);
  if (!text) program.error(`No saga test has "${name}" in its name.`);
}

async function plantFaults({ count }: { count?: number }) {
  let caught = 0;
  for (const fault of FAULTS) {
    const { firstFailure, failureIn } = await copyWith(fault);
    const found = await (count ? firstFailure(count) : failureIn(fault.history, run));
    if (found) caught += 1;
    console.log(`${fault.name}: ${found ? `caught by ${found}` : 'MISSED'}`);
  }
  console.log(`Caught ${caught} of ${FAULTS.length} planted faults.`);
  if (caught < FAULTS.length) process.exitCode = 1;
}

const program = new Command('simulate');
program
  .command('search', { isDefault: true })
  .description('run seeds in order, and shrink each that fails')
  .option('--from <seed>', 'the first seed', wholeNumber, 1)
  .option('--count <n>', 'how many', wholeNumber, 1000)
  .action(runSeeds);
program
  .command('replay')
  .description('print a seed’s history, a saga test or a problem report as a timeline')
  .argument('<what>', 'a seed, part of the name of a saga test, or a problem report’s file')
  .argument('[path]', 'the way to a shrunk form of a seed’s history, or the saga test’s file')
  .option('--json', 'print the whole action log instead')
  .option('--devtools <file>', 'also write one page load for Redux DevTools to import')
  .option('--tab <name>', 'the tab to write (default: the last to act)')
  .option('--load <n>', 'which of its page loads, from 1 (default: the last)', wholeNumber)
  .action(replay);
program
  .command('faults')
  .description('plant known faults in turn, and report how many the checks catch')
  .option('--count <n>', 'try this many seeds on each, instead of its kept history', wholeNumber)
  .action(plantFaults);
await program.parseAsync();
