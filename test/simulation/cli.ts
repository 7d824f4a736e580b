import './production';
import { writeFileSync } from 'node:fs';
import { Command, InvalidArgumentError } from 'commander';
import { historyOf } from './history';
import { run } from './run';
import { trySeed } from './search';
import { Tally } from './tally';
import { actionLogOf, devToolsFileOf, timelineOf } from './timeline';

const PROGRESS_EVERY = 5000;
const MOST_FAILURES = 20;

function wholeNumber(text: string) {
  if (!/^\d+$/.test(text)) throw new InvalidArgumentError('It must be a whole number.');
  return Number(text);
}

async function search({ from, count }: { from: number; count: number }) {
  const tally = new Tally();
  let failures = 0;
  for (let done = 1; done <= count; done += 1) {
    const result = await trySeed(from + done - 1);
    if (result.failure) {
      console.log(`${result.failure}\n`);
      process.exitCode = 1;
      if ((failures += 1) === MOST_FAILURES) return;
    }
    tally.add(result);
    if (done % PROGRESS_EVERY === 0) console.error(`${done} of ${count}`);
  }
  const { user, system } = process.cpuUsage();
  console.log(
    `Seeds ${from} to ${from + count - 1}: ${failures} failed, in ${Math.round((user + system) / 1e6)} s of CPU:`,
    `${tally.acts} answers and submissions, ${tally.actions} actions. Histories in which`,
  );
  for (const [state, n] of Object.entries(tally.counts)) console.log(String(n).padStart(8), state);
}

interface ReplayOptions {
  json?: boolean;
  devtools?: string;
  tab?: string;
  load?: number;
}

async function replay(seed: number, path: string, { json, devtools, tab, load }: ReplayOptions) {
  const result = await run(historyOf(seed, path));
  console.log(json ? actionLogOf(result) : timelineOf(result));
  if (result.violation) process.exitCode = 1;
  if (!devtools) return;
  const { tabs, happenings } = result.world;
  const name = tab ?? happenings.findLast(({ what }) => typeof what !== 'string')?.where;
  const page = tabs.find((tab) => tab.name === name)?.loads.at(load ? load - 1 : -1);
  if (!page) return program.error('This history has no such tab, or no such load of it.');
  writeFileSync(devtools, devToolsFileOf(page));
  console.error(`Wrote ${page.actions.length} actions of ${name} to ${devtools}.`);
}

const program = new Command('simulate');
program
  .command('search', { isDefault: true })
  .description('run seeds in order, and shrink each that fails')
  .option('--from <seed>', 'the first seed', wholeNumber, 1)
  .option('--count <n>', 'how many', wholeNumber, 1000)
  .action(search);
program
  .command('replay')
  .description('print one history as a timeline')
  .argument('<seed>', 'its seed', wholeNumber)
  .argument('[path]', 'the way to a shrunk form of it', '0')
  .option('--json', 'print the whole action log instead')
  .option('--devtools <file>', 'also write one page load for Redux DevTools to import')
  .option('--tab <name>', 'the tab to write (default: the last to act)')
  .option('--load <n>', 'which of its page loads, from 1 (default: the last)', wholeNumber)
  .action(replay);
await program.parseAsync();
