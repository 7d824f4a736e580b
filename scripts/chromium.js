import { spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { chromium } from 'playwright-core';

const NAMES = [
  'chromium',
  'chromium-browser',
  'google-chrome',
  'google-chrome-stable',
  'chrome.exe',
];

const onPath = (name) => (process.env.PATH ?? '').split(delimiter).map((dir) => join(dir, name));

/** The path of the first of these programs that is installed. */
export const findOnPath = (...names) => names.flatMap(onPath).find(existsSync);

/** The same engine without a toolbar to draw for each window, which halves the cost of a test. */
const findHeadlessShell = () => findOnPath('chromium-headless-shell', 'chrome-headless-shell');

/** Options for Playwright's `launch`. With no name lookups, Chromium cannot contact Google. */
export const chromiumOptions = () => ({
  executablePath: (!process.env.CHROMIUM_PATH && findHeadlessShell()) || findChromium(),
  args: [
    '--no-proxy-server',
    '--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1, EXCLUDE localhost',
  ],
});

/** The one that CHROMIUM_PATH names, else one on PATH, else Playwright's own. */
export function findChromium() {
  const named = process.env.CHROMIUM_PATH;
  if (named && !existsSync(named)) throw new Error(`CHROMIUM_PATH names no file: ${named}`);
  return named || [...NAMES.flatMap(onPath), chromium.executablePath()].find(existsSync);
}

export function ensureChromium() {
  if (findChromium()) return;
  const canUseApt = process.getuid?.() === 0 && findOnPath('apt-get');
  const command = canUseApt
    ? 'apt-get update && apt-get install --yes --no-install-recommends chromium fonts-liberation'
    : 'npx playwright-core install chromium';
  console.error(`Installing Chromium: ${command}`);
  spawnSync(command, { shell: true, stdio: 'inherit' });
  if (findChromium()) return;
  console.error(
    'The browser tests need Chromium or Chrome. Install one with your package manager, or set ' +
      'CHROMIUM_PATH to its program file. `npm run test:unit` needs no browser.',
  );
  process.exit(1);
}
