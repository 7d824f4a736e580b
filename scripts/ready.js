/**
 * Brings a checkout up to date, doing nothing that is already done. It needs only Node itself.
 *
 *   --no-build   install only
 *   --no-install build only, for when npm itself has just installed
 *   --browser    also make sure of a Chromium for the browser tests
 *   --official   also install the packages of test/official
 */
import { spawnSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import fs from 'node:fs';
import { join } from 'node:path';
import { parseArgs } from 'node:util';

const BUILD_INPUTS = [
  'src',
  'mocks',
  'public',
  'locales',
  'examples',
  'scripts',
  'webpack.config.ts',
  'package-lock.json',
];
const STAMP = 'inputs.sha256';

process.chdir(join(import.meta.dirname, '..'));

function run(what, command) {
  console.error(`${what}…`);
  // Standard output stays clean for the command that follows, and for `npm pack --json`.
  const { status } = spawnSync(command, { shell: true, stdio: ['ignore', 2, 2] });
  if (status === 0) return;
  console.error(`${what} failed: ${command}`);
  process.exit(1);
}

const read = (file) => (fs.existsSync(file) ? fs.readFileSync(file, 'utf8') : '');
const packagesIn = (lockfile) => JSON.parse(read(lockfile) || '{}').packages ?? {};

function install(folder) {
  const installed = packagesIn(join(folder, 'node_modules/.package-lock.json'));
  const isCurrent = Object.entries(packagesIn(join(folder, 'package-lock.json'))).every(
    ([path, { version, optional, extraneous }]) =>
      !path || optional || extraneous || installed[path]?.version === version,
  );
  if (isCurrent) return;
  const command = `npm ci --prefix ${folder} --include=dev --ignore-scripts --no-audit --no-fund`;
  run('Installing packages', command);
}

function hashOfInputs() {
  const hash = createHash('sha256');
  const visit = (path) => {
    if (!fs.existsSync(path) || /\.test\.tsx?$/.test(path)) return;
    if (!fs.statSync(path).isDirectory()) hash.update(path).update(fs.readFileSync(path));
    else for (const name of fs.readdirSync(path).sort()) visit(join(path, name));
  };
  BUILD_INPUTS.forEach(visit);
  return hash.digest('hex');
}

function build() {
  const inputs = hashOfInputs();
  if (read(join('dist', STAMP)) === inputs) return;
  // Built aside, so that a failed build leaves the last good one in place.
  const aside = `.cache/dist-${process.pid}`;
  run('Building', `"${process.execPath}" --import tsx scripts/build.ts ${aside}`);
  fs.writeFileSync(join(aside, STAMP), inputs);
  fs.rmSync('dist', { recursive: true, force: true });
  fs.renameSync(aside, 'dist');
}

const flag = { type: 'boolean' };
const { values } = parseArgs({
  options: { 'no-install': flag, 'no-build': flag, browser: flag, official: flag },
});
if (!values['no-install']) install('.');
if (values.official) install('test/official');
if (values.browser) (await import('./chromium.js')).ensureChromium();
if (!values['no-build']) build();
