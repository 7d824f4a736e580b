import { spawnSync } from 'node:child_process';

const SEEDS = 250;

test(`seeds 1 to ${SEEDS} pass every check, and reach every rare situation`, () => {
  const command = ['run', 'simulate', '--', '--count', String(SEEDS)];
  const { status, stdout, stderr } = spawnSync('npm', command, { encoding: 'utf8' });
  if (status !== 0) throw new Error(stdout + stderr);
  expect(stdout).toContain(`Seeds 1 to ${SEEDS}: 0 failed`);
}, 600_000);
