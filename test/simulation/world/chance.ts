/** A whole number from `low` to `high`, both included. */
export type Chance = (low: number, high: number) => number;

/** A linear congruential generator, of which only the high bits are used. */
export function chanceFrom(seed: number): Chance {
  let state = Math.imul(seed + 1, 0x9e3779b1);
  return (low, high) => {
    state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
    return low + Math.floor((state / 2 ** 32) * (high - low + 1));
  };
}
