import { setTimeout as sleep } from 'node:timers/promises';

/** Repeats `check` until it stops throwing, and fails with its last error when time is up. */
export async function eventually(check: () => unknown, timeoutMs = 10_000): Promise<void> {
  const deadline = performance.now() + timeoutMs;
  // The pauses grow, so that a long wait leaves the processor to what it waits for.
  for (let pause = 10; ; pause = Math.min(2 * pause, 100)) {
    try {
      await check();
      return;
    } catch (error) {
      if (performance.now() > deadline) throw error;
      await sleep(pause);
    }
  }
}
