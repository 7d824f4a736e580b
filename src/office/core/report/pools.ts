/**
 * A pool is the modules that one mean is taken over. Sums and differences of several pools' means
 * weigh alike all the modules that are in the same pools, which we call a cell. So a reader learns
 * nothing of a colleague as long as no such sum rests only on cells that are too small to hide one.
 */
import { groupBy } from '../results/batteries';

/** A mean must rest on this many other modules, and on this many other lecturers. */
const LEAST_OTHERS = 3;

/** Module codes. */
export type Pool = ReadonlySet<string>;

/** A module that is in some means, with those of its lecturers whose students are. */
export interface Member {
  code: string;
  lecturers: string[];
}

export interface Cell {
  /** For each pool, 1 if it has these modules. */
  pools: bigint[];
  members: Member[];
}

export function cellsOf(pools: Pool[], members: Member[]): Cell[] {
  const placesOf = ({ code }: Member) => pools.map((pool) => Number(pool.has(code)));
  return groupBy(members, (member) => placesOf(member).join('')).map((alike) => ({
    pools: placesOf(alike[0]).map(BigInt),
    members: alike,
  }));
}

/** Whether enough modules of which the reader has no figure, and enough lecturers, hide each other. */
export function hideEach(members: Member[], isKnown: (code: string) => boolean): boolean {
  const others = new Set<string>();
  let modules = 0;
  for (const { code, lecturers } of members) {
    if (lecturers.length === 0 || isKnown(code)) continue;
    for (const email of lecturers) others.add(email);
    if (Math.min(++modules, others.size) >= LEAST_OTHERS) return true;
  }
  return false;
}

/** Exact, by elimination in whole numbers. */
function rank(vectors: bigint[][]): number {
  const [pivot, ...rest] = vectors.filter((vector) => vector.some(Boolean));
  if (!pivot) return 0;
  const at = pivot.findIndex(Boolean);
  const less = (vector: bigint[]) =>
    vector.map((x, place) => x * (pivot[at] ?? 0n) - (pivot[place] ?? 0n) * (vector[at] ?? 0n));
  return 1 + rank(rest.map(less));
}

/** Whether every sum of the pools' means that has any of these cells in it has a large one. */
export function isCovered(cells: Cell[], isLarge: (cell: Cell) => boolean): boolean {
  const large = cells.filter(isLarge);
  const rankOf = (some: Cell[]) => rank(some.map(({ pools }) => pools));
  return large.length === cells.length || rankOf(large) === rankOf(cells);
}
