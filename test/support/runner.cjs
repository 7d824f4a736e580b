const { default: TestRunner } = require('jest-runner');

const needsBuild = ({ context }) => context.config.displayName.name === 'built';

/**
 * Runs the files that may start a browser one after another in this process. They often wait, so
 * the unit tests run meanwhile in jest's workers.
 */
module.exports = class Runner extends TestRunner {
  async runTests(tests, watcher, options) {
    const built = tests.filter(needsBuild);
    const unit = tests.filter((test) => !needsBuild(test));
    if (built.length === 0 || this._globalConfig.runInBand) {
      return super.runTests(tests, watcher, options);
    }
    await Promise.all([
      super.runTests(built, watcher, { serial: true }),
      super.runTests(unit, watcher, { serial: unit.length === 0 }),
    ]);
  }
};
