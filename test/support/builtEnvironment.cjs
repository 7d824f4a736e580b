const { chromium } = require('playwright-core');
const Environment = require('./environment.cjs');

const V8_FLAGS = [
  // Playwright has Chromium note where each request was made. V8 would parse a whole bundle again to
  // find that line.
  '--no-enable-lazy-source-positions',
  // A test's page is closed before optimised code can repay its compiling.
  '--disable-optimizing-compilers',
];

/** For the tests of the production build. */
module.exports = class BuiltEnvironment extends Environment {
  async setup() {
    await super.setup();
    // A test file that imported Playwright would load all of it again.
    const { chromiumOptions } = await import('../../scripts/chromium.js');
    const { executablePath, args } = chromiumOptions();
    args.push(`--js-flags=${V8_FLAGS.join(' ')}`);
    this.global.launchChromium = () => chromium.launch({ executablePath, args });
    // As in bin/module-survey.js. React's development build draws reports several times slower.
    this.global.process.env.NODE_ENV = 'production';
  }
};
