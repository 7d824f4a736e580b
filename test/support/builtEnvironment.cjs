const { TestEnvironment } = require('jest-environment-node');
const { chromium } = require('playwright-core');

/** For the tests of the production build. */
module.exports = class BuiltEnvironment extends TestEnvironment {
  async setup() {
    await super.setup();
    // A test file that imported Playwright would load all of it again.
    this.global.chromium = chromium;
    // As in bin/module-survey.js. React's development build draws reports several times slower.
    this.global.process.env.NODE_ENV = 'production';
  }
};
