/** The students' site of release 3.0.1, built from the repository's history, once. */
import { execFile, spawnSync } from 'node:child_process';
import { existsSync, mkdirSync, mkdtempSync, renameSync, rmSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { promisify } from 'node:util';

export const OLD_COMMIT = '751ac86';
const SITE = resolve(`.cache/site-${OLD_COMMIT}`);

/** That release's own configuration, but for the compressed copies, which are slow to make. */
const BUILD = `
  import webpack from 'webpack';
  import { siteConfig } from './webpack.config.ts';
  const config = siteConfig('production', process.cwd() + '/site');
  const plugins = config.plugins.filter((plugin) => plugin.constructor.name !== 'CompressionPlugin');
  webpack({ ...config, plugins }, (error, stats) => {
    if (error || stats.hasErrors()) throw error ?? new Error(stats.toString('errors-only'));
  });`;

const run = promisify(execFile);

/** A shallow clone lacks it. */
export const hasOldRelease = () =>
  existsSync(SITE) || spawnSync('git', ['cat-file', '-e', `${OLD_COMMIT}^{commit}`]).status === 0;

export async function buildOldRelease(): Promise<string> {
  if (existsSync(SITE)) return SITE;
  mkdirSync('.cache', { recursive: true });
  // Inside the checkout, so that it finds today's node_modules.
  const cwd = mkdtempSync(resolve('.cache/source-'));
  try {
    await run('git', ['archive', '--output', join(cwd, 'source.tar'), OLD_COMMIT]);
    await run('tar', ['-xf', 'source.tar'], { cwd });
    await run(process.execPath, ['--import', 'tsx', '--input-type=module', '-e', BUILD], { cwd });
    renameSync(join(cwd, 'site'), SITE);
    return SITE;
  } finally {
    rmSync(cwd, { recursive: true });
  }
}
