/**
 * Works on the items in order, `limit` at a time. After a failure no further item is begun, and the
 * work that is under way is waited for.
 */
export async function eachAtOnce<T>(
  items: T[],
  limit: number,
  work: (item: T) => Promise<unknown>,
): Promise<void> {
  const waiting = items.toReversed();
  async function takeTurns() {
    for (let item = waiting.pop(); item !== undefined; item = waiting.pop()) await work(item);
  }
  const workers = Array.from({ length: limit }, () => takeTurns().finally(() => waiting.splice(0)));
  await Promise.allSettled(workers);
  await Promise.all(workers);
}
