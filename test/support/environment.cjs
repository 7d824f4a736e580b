const { AsyncLocalStorage } = require('node:async_hooks');
const { getPriority, setPriority } = require('node:os');
const { TestEnvironment } = require('jest-environment-node');

/**
 * Jest makes an AsyncLocalStorage for each file and never disables it. Node 20 then copies them all
 * to every new promise, which after a hundred files takes seventy times as long to make.
 */
const storages = new Set();
const { run } = AsyncLocalStorage.prototype;
AsyncLocalStorage.prototype.run = function (...input) {
  storages.add(this);
  return run.apply(this, input);
};

// The browser's files take longest, so the workers that run the others give way to them.
if (process.send) setPriority(Math.max(getPriority(), 3));

module.exports = class Environment extends TestEnvironment {
  async teardown() {
    for (const storage of storages) storage.disable();
    storages.clear();
    await super.teardown();
  }
};
