import { Agent } from 'node:http';
import { Executor, HttpClient } from 'selenium-webdriver/http';
import type { Defer } from './engines';

const LONGEST_COMMAND = 30_000;

export class DriverHung extends Error {}

/**
 * Sends commands to WebKit's driver, which on a busy machine sometimes never answers one. It then
 * answers no later one either, so they all fail with `DriverHung`.
 */
export function watchedExecutor(url: string, defer: Defer) {
  const agent = new Agent({ keepAlive: true });
  defer(() => agent.destroy());
  const executor = new Executor(new HttpClient(url, agent));
  let hang: DriverHung | undefined;
  return {
    execute: (command) =>
      new Promise((resolve, reject) => {
        if (hang) throw hang;
        const timer = setTimeout(() => {
          hang = new DriverHung(`WebKit's driver did not answer "${command.getName()}".`);
          reject(hang);
        }, LONGEST_COMMAND);
        executor
          .execute(command)
          .then(resolve, reject)
          .finally(() => clearTimeout(timer));
      }),
  };
}
