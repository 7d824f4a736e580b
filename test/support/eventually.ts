import { setTimeout as sleep } from 'node:timers/promises';

/** Repeats `check` until it stops throwing, and fails with its last error when time is up. */
export async function eventually(check: () => unknown, timeoutMs = 10_000): Promise<void> {
  const deadline = performance.now() + timeoutMs;
  for (;;) {
    try {
      await check();
      return;
    } catch (error) {
      if (performance.now() > deadline) throw error;
      await sleep(10);
    }
  }
}
