/** What each reader holds of a survey, from the notes of all that was handed out. */
import { paths } from '../../../domain/paths';
import { listAll } from '../database/database';
import type { EarlierPeriod, HeldFigures } from '../report/comparison';
import { formsOf } from '../results/asked';
import { moduleCodeIn } from '../results/lecturers';
import type { Context } from '../survey/context';
import { isOfFiles, parseHandOut, withheldId, type HandOut, type IsHeld } from './handOuts';
import { heldTotalsIn } from './heldTotals';

type Held = EarlierPeriod['held'];

/**
 * Once the figures have changed, a holder of any of a class's gets no more under any of its codes. A
 * group or a code from before the change, subtracted from the class after it, could leave too few.
 * Nor does one who was told that it is withheld, as the office was warned against the later file.
 */
export function isHeldIn(
  { held, withheld }: { held: Held; withheld: HandOut['withheld'] },
  { haveChanged }: { haveChanged: boolean },
): IsHeld {
  const had = new Set<string>();
  const note = (holder: string, id: string, codes: string[]) => {
    for (const each of haveChanged ? codes : [id]) had.add(`${holder}\t${each}`);
  };
  for (const [holder, theirs] of held)
    for (const [id, { codes }] of theirs) note(holder, id, codes);
  for (const [holder, codes] of withheld) note(holder, withheldId(codes[0] ?? ''), codes);
  return (holder, id, codes) =>
    (haveChanged ? codes : [id]).some((e) => had.has(`${holder}\t${e}`));
}

function figuresIn({ settings: { scale }, forms, classes, figures }: HandOut) {
  const byCode = new Map(classes.map((each) => [each.codes[0], each]));
  return figures.map(([id, found]): [string, HeldFigures] => {
    const code = moduleCodeIn(id);
    const { codes = [code], formNames = [] } = byCode.get(code) ?? {};
    return [id, { forms: formsOf(forms, formNames), scale, codes, figures: found }];
  });
}

/** Of two figures of one subject, a holder keeps the one that comes first. */
function heldIn(handOuts: HandOut[]): Held {
  const held: Held = new Map();
  for (const handOut of handOuts) {
    const figures = figuresIn(handOut);
    for (const [holder, places] of handOut.holders) {
      const theirs = held.get(holder) ?? new Map<string, HeldFigures>();
      held.set(holder, theirs);
      for (const place of places) {
        const [id, found] = figures[place] ?? [];
        if (found && id !== undefined && !theirs.has(id)) theirs.set(id, found);
      }
    }
  }
  return held;
}

const sameAsIn = (handOuts: HandOut[]): EarlierPeriod['sameAs'] =>
  new Map(
    handOuts
      .toReversed()
      .flatMap(({ classes }) => classes)
      .flatMap(({ codes: [main = '', ...others] }) => others.map((code) => [code, main] as const)),
  );

/** The stored hand-outs of the publication `live`, and of files, oldest first. */
export async function readCounted({ database, label }: Context, live: string | undefined) {
  const stored = await listAll(database, paths.handedOut(label));
  const published = stored.filter(({ key }) => key === live);
  return { published, files: stored.filter(({ key }) => isOfFiles(key)) };
}

/**
 * What each reader holds of a period: what is published to them, or else what they were first
 * handed as a file. Nobody can know whether a later file reached them. `live` is the publication's.
 * With `codes`, it has only those modules.
 */
export async function readHeld(context: Context, live: string | undefined, codes?: Set<string>) {
  const { published, files } = await readCounted(context, live);
  const counted = [...published, ...files];
  const handOuts = counted.map(({ value }) => parseHandOut(value, context.label, codes));
  return {
    held: heldIn(handOuts),
    sameAs: sameAsIn(handOuts),
    withheld: handOuts.flatMap(({ withheld }) => withheld),
    totals: heldTotalsIn(handOuts),
    hasPublished: published.length > 0,
    isNoted: counted.length > 0,
  };
}
