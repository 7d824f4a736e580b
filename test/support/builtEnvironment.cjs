const { chromium } = require('playwright-core');
const Environment = require('./environment.cjs');

/** For the tests of the production build. */
module.exports = class BuiltEnvironment extends Environment {
  async setup() {
    await super.setup();
    // A test file that imported Playwright would load all of it again.
    const { chromiumOptions } = await import('../../scripts/chromium.js');
    const { executablePath, args } = chromiumOptions();
    // Playwright has Chromium note where each request was made. Without this flag, V8 parses a
    // whole bundle again to find that line.
    args.push('--js-flags=--no-enable-lazy-source-positions');
    this.global.launchChromium = () => chromium.launch({ executablePath, args });
    // As in bin/module-survey.js. React's development build draws reports several times slower.
    this.global.process.env.NODE_ENV = 'production';
  }
};
