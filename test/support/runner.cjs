const { readFileSync } = require('node:fs');
const { relative } = require('node:path');
const { default: TestRunner } = require('jest-runner');

const startsBrowser = ({ context, path }) =>
  /^test.(browser|engines)\b/.test(relative(context.config.rootDir, path));

/**
 * Staff's pages or audits side by side keep two cores busy. Such a file goes last, when the workers
 * have finished.
 */
function isBusy({ path }) {
  const source = readFileSync(path, 'utf8');
  return source.includes('concurrently') && /support\/(officePage|setupPage|audit)/.test(source);
}

/**
 * Runs the files that start a browser one after another in this process. They often wait, so the
 * other files run meanwhile in jest's workers.
 */
module.exports = class Runner extends TestRunner {
  async runTests(tests, watcher, options) {
    const inBrowser = tests.filter(startsBrowser).sort((a, b) => isBusy(a) - isBusy(b));
    const others = tests.filter((test) => !startsBrowser(test));
    if (inBrowser.length === 0 || this._globalConfig.runInBand) {
      return super.runTests(tests, watcher, options);
    }
    await Promise.all([
      super.runTests(inBrowser, watcher, { serial: true }),
      others.length > 0 && super.runTests(others, watcher, { serial: false }),
    ]);
  }
};
