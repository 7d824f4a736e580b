import type { Context } from '../../survey/context';
import { everyAudience } from '../../results/audience';
import { EXPORT_KINDS, toCsv } from '../../results/csv';
import type { ExportKind } from '../../results/lines';
import type { LoadedResults } from '../../results/load';
import { figuresFingerprint } from '../../results/results';

/** Functions that make each export and report, so that only one is in memory at a time. */
async function outputsOf(results: LoadedResults): Promise<(() => string)[]> {
  // Loaded here, so that the other commands start without React.
  const { reportRenderer } = await import('../../report/page');
  const render = reportRenderer(results, []);
  return [
    // Later periods' comparisons are made from what this covers.
    () => figuresFingerprint(results),
    ...(EXPORT_KINDS as ExportKind[]).flatMap((kind) =>
      [false, true].map((byLecturer) => () => toCsv(kind, results, { byLecturer })),
    ),
    ...everyAudience(results).map((audience) => () => render(audience)),
  ];
}

export async function giveSameOutputs({ onProgress }: Context, a: LoadedResults, b: LoadedResults) {
  const [ours, theirs] = [await outputsOf(a), await outputsOf(b)];
  return (
    ours.length === theirs.length &&
    ours.every((make, index) => {
      onProgress({ step: 'compare', done: index + 1, total: ours.length });
      return make() === theirs[index]?.();
    })
  );
}
