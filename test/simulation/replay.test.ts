import './production';
import { execFile } from 'node:child_process';
import { mkdtemp, readFile, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { ActionCreators, instrument } from '@redux-devtools/instrument';
import { legacy_createStore as createStore } from '@reduxjs/toolkit';
import { rootReducer } from '../../src/store/reducer';
import { historyOf } from './history';
import { run } from './run';
import { replayCommand, shrink } from './search';
import { actionLogOf, timelineOf } from './timeline';

const SEED = 7;

async function shell(command, env = {}, ...words) {
  const [program, ...args] = [...command.split(' '), ...words];
  const options = { env: { ...process.env, npm_config_loglevel: 'silent', ...env } };
  return (await promisify(execFile)(program, args, options)).stdout;
}

const logOf = async (seed) => actionLogOf((await run(historyOf(seed))).world);

test('a seed always gives the same action log, and no two seeds give the same', async () => {
  const seeds = [1, 2, 3, 4, 5, 6, 7, 8];
  const first = new Map();
  for (const seed of seeds) first.set(seed, await logOf(seed));
  for (const seed of seeds.toReversed()) expect(await logOf(seed)).toBe(first.get(seed));
  expect(new Set(first.values()).size).toBe(seeds.length);
});

test('another process, in another time zone, gives the same log and a file for DevTools', async () => {
  const folder = await mkdtemp(join(tmpdir(), 'simulation-'));
  const file = join(folder, 'log.json');
  try {
    const here = await run(historyOf(SEED));
    const { tab } = here.ledger.acts[0].visit;
    const options = `--json --devtools ${file} --tab ${tab.name} --load 1`;
    const printed = await shell(`${replayCommand(SEED, '0')} ${options}`, { TZ: 'America/Lima' });
    expect(printed).toBe(`${actionLogOf(here.world)}\n`);

    // The extension parses the file, then its payload, and hands the result to this instrument.
    const actions = JSON.parse(JSON.parse(await readFile(file, 'utf8')).payload);
    const store = createStore(rootReducer, instrument());
    store.liftedStore.dispatch(ActionCreators.importState(actions));
    const [page] = tab.loads;
    expect(store.getState()).toEqual(page.state);
    const { computedStates } = store.liftedStore.getState();
    expect(computedStates).toHaveLength(page.actions.length + 1);
    expect(computedStates.some(({ state }) => state.modules.status === 'LOADED')).toBe(true);
  } finally {
    await rm(folder, { recursive: true });
  }
});

test('a failure shrinks to the steps that matter, and its command replays just those', async () => {
  const anAnswerArrives = async (history) =>
    (await run(history)).ledger.acts.some((act) => act.kind === 'answer' && act.fate === 'arrived');
  // Whether one arrives in a given seed changes with the app's timing.
  let seed = SEED;
  while (!(await anAnswerArrives(historyOf(seed)))) seed += 1;
  expect(historyOf(seed).steps.length).toBeGreaterThan(5);

  const { history, path } = await shrink(seed, anAnswerArrives);

  expect(history.steps).toHaveLength(1);
  const timeline = await shell(replayCommand(seed, path));
  expect(timeline).toBe(`${timelineOf((await run(history)).world, 'Every check passed.')}\n`);
  expect(timeline).toMatch(/server +accepts ann-lee\/\w+\/q\d+=/);
});

test('a saga test replays by its name, with the same bytes each time', async () => {
  const folder = await mkdtemp(join(tmpdir(), 'simulation-'));
  const replay = async (file, TZ) => [
    await shell(
      `npm run replay -- --devtools ${file}`,
      { TZ },
      'folds offline edits',
      'src/store/outbox/saga.test.ts',
    ),
    await readFile(file, 'utf8'),
  ];
  try {
    const [timeline, log] = await replay(join(folder, 'a.json'), 'America/Lima');
    expect(await replay(join(folder, 'b.json'), 'Asia/Tokyo')).toEqual([timeline, log]);
    expect(timeline).toMatch(/server +accepts ann-lee\/ART101\/submitted=true/);
    expect(log).toContain('outbox/submitClicked');
  } finally {
    await rm(folder, { recursive: true });
  }
}, 180_000);
