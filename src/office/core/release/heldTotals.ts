/** The means of whole departments, faculties and the college in a hand-out, for later periods' trends. */
import * as v from 'valibot';
import { holdersOf } from '../report/comparison';
import { meansOfBattery, meansOfModules } from '../report/figures';
import { meaningOf, totalsId, type HeldTotals } from '../report/overview/totals';
import { ESTIMATE } from '../report/release';
import { departmentsOf, hasOverview, waitingFor, type Audience } from '../results/audience';
import { batteriesOf } from '../results/batteries';
import { codesOf } from '../results/classes';
import type { LoadedResults } from '../results/load';

/** Each with its holder and its `totalsId`. */
export const HELD_TOTALS = v.array(
  v.tuple([v.string(), v.string(), v.record(v.string(), ESTIMATE)]),
);

type Entries = v.InferOutput<typeof HELD_TOTALS>;

function totalsOf(results: LoadedResults, { modules }: Audience): HeldTotals {
  const { scale } = results.settings;
  const means = meansOfModules(modules, results);
  return Object.fromEntries(
    (['aboutModule', 'aboutLecturer'] as const).flatMap((form) =>
      batteriesOf(results[form], scale).flatMap((battery) => {
        const overall = meansOfBattery(means[form], battery)?.overall;
        return overall?.n ? [[meaningOf(battery, scale), overall]] : [];
      }),
    ),
  );
}

/** Only those of which every module has finished. `gets` says whether a holder gets those of these codes. */
export function totalsIn(
  results: LoadedResults,
  audiences: Audience[],
  gets: (holder: string, codes: string[]) => boolean,
): Entries {
  return audiences
    .filter((audience) => hasOverview(audience) && !waitingFor(results, audience)?.length)
    .flatMap((audience) => {
      const codes = audience.modules.flatMap(codesOf);
      const holders = holdersOf(audience, '').filter((holder) => gets(holder, codes));
      if (holders.length === 0) return [];
      const parts = audience.kind === 'department' ? [] : departmentsOf(results, audience);
      return [audience, ...parts].flatMap((part) => {
        const totals = totalsOf(results, part);
        return holders.map((holder): Entries[number] => [holder, totalsId(audience, part), totals]);
      });
    });
}

/** By holder and id together. Of two, a holder keeps the one that comes first. */
export const heldTotalsIn = (handOuts: { totals: Entries }[]): Map<string, HeldTotals> =>
  new Map(
    handOuts
      .toReversed()
      .flatMap(({ totals }) => totals.map(([holder, id, held]) => [holder + id, held] as const)),
  );
