/** Each unknown is `size` answers, with the `effect` that changing one has on every figure. */

/** Exact, by elimination in whole numbers. */
export function rank(vectors) {
  const [pivot, ...rest] = vectors.filter((vector) => vector.some(Boolean));
  if (!pivot) return 0;
  const at = pivot.findIndex(Boolean);
  return 1 + rank(rest.map((v) => v.map((x, i) => x * pivot[at] - pivot[i] * v[at])));
}

/** Every set of unknowns that holds fewer than `limit` answers. */
const smallSets = ([first, ...rest], limit) =>
  first
    ? [
        ...smallSets(rest, limit),
        ...(first.size < limit
          ? smallSets(rest, limit - first.size).map((s) => [first, ...s])
          : []),
      ]
    : [[]];

/** Some combination of figures depends on a set alone exactly if the rank falls without that set. */
export function isolated(unknowns, limit) {
  const rankWithout = (set) =>
    rank(unknowns.filter((unknown) => !set.includes(unknown)).map(({ effect }) => effect));
  const full = rankWithout([]);
  return smallSets(unknowns, limit).find((set) => rankWithout(set) < full);
}
