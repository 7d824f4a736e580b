const { readFileSync } = require('node:fs');
const { relative } = require('node:path');
const { default: TestRunner } = require('jest-runner');

const startsBrowser = ({ context, path }) =>
  /^test.(browser|engines)\b/.test(relative(context.config.rootDir, path));

/**
 * The busier a file keeps the cores, the later it goes, so that the workers have finished by then.
 * Tests side by side are busy, and most so with the staff's pages or audits.
 */
function loadOf({ path }) {
  const source = readFileSync(path, 'utf8');
  if (!source.includes('concurrently')) return 0;
  return /support\/(officePage|setupPage|audit)/.test(source) ? 2 : 1;
}

/**
 * Runs the files that start a browser one after another in this process. They often wait, so the
 * other files run meanwhile in jest's workers.
 */
module.exports = class Runner extends TestRunner {
  async runTests(tests, watcher, options) {
    const loads = new Map(tests.filter(startsBrowser).map((test) => [test, loadOf(test)]));
    const inBrowser = [...loads.keys()].sort((a, b) => loads.get(a) - loads.get(b));
    const others = tests.filter((test) => !loads.has(test));
    if (inBrowser.length === 0 || this._globalConfig.runInBand) {
      return super.runTests(tests, watcher, options);
    }
    await Promise.all([
      super.runTests(inBrowser, watcher, { serial: true }),
      others.length > 0 && super.runTests(others, watcher, { serial: false }),
    ]);
  }
};
