/**
 * A pool is the modules that one mean is taken over. Sums and differences of several pools' means
 * weigh alike all the modules that are in the same pools, which we call a cell. So a reader learns
 * nothing of a colleague as long as no such sum rests only on cells that are too small to hide one.
 */

/** A mean must rest on this many other modules, and on this many other lecturers. */
const LEAST_OTHERS = 3;

/** A module that is in the means, and of which the reader does not have every figure. */
export interface Hidden {
  code: string;
  /** Its rated lecturers. None if the reader has some of its figures, as it then hides nobody. */
  lecturers: string[];
}

export type Pool = ReadonlySet<string>;

/** Exact, by elimination in whole numbers. */
function rank(vectors: bigint[][]): number {
  const [pivot, ...rest] = vectors.filter((vector) => vector.some(Boolean));
  if (!pivot) return 0;
  const at = pivot.findIndex(Boolean);
  const less = (vector: bigint[]) =>
    vector.map((x, place) => x * (pivot[at] ?? 0n) - (pivot[place] ?? 0n) * (vector[at] ?? 0n));
  return 1 + rank(rest.map(less));
}

/** Whether every sum of these pools' means that has a hidden module in it has enough of them. */
export function hideEach(pools: Pool[], hidden: Hidden[]): boolean {
  const cells = new Map<string, { modules: number; lecturers: Set<string> }>();
  for (const { code, lecturers } of hidden) {
    let key = '';
    for (const pool of pools) key += pool.has(code) ? '1' : '0';
    const cell = cells.get(key) ?? { modules: 0, lecturers: new Set() };
    cells.set(key, cell);
    if (lecturers.length > 0) cell.modules++;
    if (cell.lecturers.size < LEAST_OTHERS) for (const each of lecturers) cell.lecturers.add(each);
  }
  const large = [...cells].filter(([, c]) => Math.min(c.modules, c.lecturers.size) >= LEAST_OTHERS);
  const rankOf = (some: [string, unknown][]) => rank(some.map(([key]) => Array.from(key, BigInt)));
  return rankOf(large) === rankOf([...cells]);
}
