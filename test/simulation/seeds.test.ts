import './production';
import { trySeed } from './search';
import { Tally } from './tally';

const SEEDS = 300;

test(`seeds 1 to ${SEEDS} pass every check, and between them reach every state`, async () => {
  const tally = new Tally();
  for (let seed = 1; seed <= SEEDS; seed += 1) {
    const result = await trySeed(seed);
    if (result.failure) throw new Error(result.failure);
    tally.add(result);
  }
  const unreached = Object.keys(tally.counts).filter((state) => tally.counts[state] === 0);
  expect(unreached).toEqual([]);
});
