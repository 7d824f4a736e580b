/**
 * `HandedOut/{label}/{id}` has the figures of one publication or one set of files, and who holds
 * which of them. It has no comments. Later periods' comparisons read these, and never the records.
 */
import * as v from 'valibot';
import { FORMATS } from '../../../domain/formats';
import { paths } from '../../../domain/paths';
import { byText } from '../../text/words';
import { holdersOf } from '../report/comparison';
import { figuresOf } from '../report/figures';
import { settingsOf } from '../report/prepare';
import { FIGURES, FORMS, SETTINGS, TAUGHT } from '../report/release';
import { formsOf } from '../results/asked';
import { wholeCollege, type Audience } from '../results/audience';
import { codesOf, isCrossListed } from '../results/classes';
import { isWithheld, type Findings } from '../results/findings';
import type { Form } from '../results/form';
import { moduleCodeIn } from '../results/lecturers';
import type { LoadedResults } from '../results/load';
import type { ModuleResult } from '../results/results';
import { HELD_TOTALS, totalsIn } from './heldTotals';
import { pack, unpack } from './packing';
import { taughtIn } from './taught';

const HAND_OUT = v.object({
  settings: SETTINGS,
  forms: FORMS,
  /** Those that are cross-listed, or were asked more than the common questions. */
  classes: v.optional(
    v.array(v.object({ codes: v.array(v.string()), formNames: v.array(v.string()) })),
    [],
  ),
  /** Each with the id of its findings. */
  figures: v.array(v.tuple([v.string(), FIGURES])),
  /** Each with the places of the figures that they hold. */
  holders: v.array(v.tuple([v.string(), v.array(v.number())])),
  /** Each holder with the codes of a class that their report said was withheld. */
  withheld: v.array(v.tuple([v.string(), v.array(v.string())])),
  /** For their records: each lecturer's key, with a class of theirs. */
  taught: v.array(v.tuple([v.string(), TAUGHT])),
  totals: HELD_TOTALS,
});

/** Checking the figures is most of the work of reading them, so it is done only for those needed. */
const UNCHECKED = v.object({
  ...HAND_OUT.entries,
  figures: v.array(v.tuple([v.string(), v.unknown()])),
  taught: v.unknown(),
});

export type HandOut = v.InferOutput<typeof HAND_OUT>;

/** Whether a holder has figures in the place of the findings with this id, of a class with these codes. */
export type IsHeld = (holder: string, id: string, codes: string[]) => boolean;

/** Stands for a class's findings, for a holder who was told that they are withheld. */
export const withheldId = (code: string) => `${code}\nwithheld`;

/** A publication's id is its version. That of files sorts them by their time. */
const FILES = 'files-';
export const idOfFiles = (now: number) => `${FILES}${now}-${crypto.randomUUID()}`;
/** Imported results count as the first files. */
export const IMPORTED = `${FILES}0-imported`;
export const isOfFiles = (id: string) => id.startsWith(FILES);

export const handOutPath = (label: string, id: string) => `${paths.handedOut(label)}/${id}`;

export const storedHandOut = (handOut: HandOut) => ({
  format: FORMATS.release,
  data: pack(JSON.stringify(handOut)),
});

const STORED = v.object({ format: v.literal(FORMATS.release), data: v.string() });

function parseWith<T>(parse: (data: unknown) => T, stored: unknown, label: string): T {
  try {
    return parse(JSON.parse(unpack(v.parse(STORED, stored).data)));
  } catch (cause) {
    const path = paths.handedOut(label);
    throw new Error(`The figures at ${path} are damaged, or are from a later release.`, { cause });
  }
}

/** Leaves the figures of the classes that have any of these codes. */
function narrowed(data: unknown, codes: ReadonlySet<string>) {
  const { figures, holders, ...rest } = v.parse(UNCHECKED, data);
  const joined = rest.classes.filter((each) => each.codes.some((code) => codes.has(code)));
  const wanted = new Set([...codes, ...joined.flatMap((each) => each.codes)]);
  const kept = [...figures.entries()].filter(([, [id]]) => wanted.has(moduleCodeIn(id)));
  const places = new Map(kept.map(([before], after) => [before, after]));
  const moved = (theirs: number[]) => theirs.flatMap((place) => places.get(place) ?? []);
  return {
    ...rest,
    figures: kept.map(([, entry]) => entry),
    holders: holders
      .map(([key, theirs]) => [key, moved(theirs)] as const)
      .filter(([, p]) => p.length),
    taught: [],
  };
}

/** All of it, or with `codes` the figures of those modules. */
export const parseHandOut = (stored: unknown, label: string, codes?: ReadonlySet<string>) =>
  parseWith((data) => v.parse(HAND_OUT, codes ? narrowed(data, codes) : data), stored, label);

export const parseRuns = (stored: unknown, label: string) =>
  parseWith((data) => v.parse(v.pick(HAND_OUT, ['taught']), data).taught, stored, label);

/** The figures that these audiences get, less those that they hold already. The office has all. */
export function handOutOf(results: LoadedResults, audiences: Audience[], isHeld?: IsHeld): HandOut {
  const { aboutModule, aboutLecturer } = results;
  const figures: HandOut['figures'] = [];
  const places = new Map<Findings['ratings'], number>();
  const holders = new Map<string, number[]>();
  const withheld: HandOut['withheld'] = [];
  function giveModule(holder: string, module: ModuleResult) {
    if (isWithheld(module.findings) && !isHeld?.(holder, withheldId(module.code), codesOf(module)))
      withheld.push([holder, codesOf(module)]);
    const asked = formsOf(results, module.formNames);
    function give(findings: Findings | null, form: Form) {
      if (!findings || isWithheld(findings) || isHeld?.(holder, findings.id, codesOf(module)))
        return;
      const place =
        places.get(findings.ratings) ??
        figures.push([findings.id, figuresOf(findings, form, results.settings.scale)]) - 1;
      places.set(findings.ratings, place);
      const theirs = holders.get(holder) ?? [];
      holders.set(holder, theirs);
      theirs.push(place);
    }
    give(module.findings, asked.aboutModule);
    for (const { own, groups } of module.lecturers) {
      give(own, asked.aboutLecturer);
      give(groups, asked.aboutModule);
    }
  }
  // A head who also teaches keeps the module's whole figures, and not a substitute for their groups.
  const headsFirst = [...new Set(audiences)].sort((a, b) => byText(a.kind, b.kind));
  for (const audience of [
    wholeCollege(results),
    ...headsFirst.filter((a) => a.kind !== 'college'),
  ]) {
    for (const module of audience.modules) {
      for (const holder of holdersOf(audience, module.code)) giveModule(holder, module);
    }
  }
  const forms = { aboutModule, aboutLecturer };
  const classes = results.modules
    .filter((module) => isCrossListed(module) || module.formNames.length > 0)
    .map((module) => ({ codes: codesOf(module), formNames: module.formNames }));
  const isGiven = (holder: string, { ratings }: Findings) =>
    holders.get(holder)?.includes(places.get(ratings) ?? -1) ?? false;
  const taught = taughtIn(results, audiences, isGiven);
  return {
    settings: settingsOf(results),
    forms,
    classes,
    figures,
    holders: [...holders],
    withheld,
    taught,
    totals: totalsIn(
      results,
      [wholeCollege(results), ...headsFirst.filter(({ kind }) => kind !== 'college')],
      (holder, codes) => holders.has(holder) && !isHeld?.(holder, '', codes),
    ),
  };
}
