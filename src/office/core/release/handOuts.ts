/**
 * `HandedOut/{label}/{id}` has the figures of one publication or one set of files, and who holds
 * which of them. It has no comments. Later periods' comparisons read these, and never the records.
 */
import * as v from 'valibot';
import { FORMATS } from '../../../domain/formats';
import { paths } from '../../../domain/paths';
import { byText } from '../../text/words';
import { listAll } from '../database/database';
import { holdersOf, type EarlierPeriod, type HeldFigures } from '../report/comparison';
import { figuresOf } from '../report/figures';
import { settingsOf } from '../report/prepare';
import { FIGURES, FORMS, SETTINGS } from '../report/release';
import { formsOf } from '../results/asked';
import { wholeCollege, type Audience } from '../results/audience';
import { isWithheld, type Findings } from '../results/findings';
import type { Form } from '../results/form';
import { moduleCodeIn } from '../results/lecturers';
import type { LoadedResults } from '../results/load';
import type { ModuleResult } from '../results/results';
import type { Context } from '../survey/context';
import { pack, unpack } from './packing';

const HAND_OUT = v.object({
  settings: SETTINGS,
  forms: FORMS,
  /** Each with the id of its findings. */
  figures: v.array(v.tuple([v.string(), FIGURES])),
  /** Each with the places of the figures that they hold. */
  holders: v.array(v.tuple([v.string(), v.array(v.number())])),
});

export type HandOut = v.InferOutput<typeof HAND_OUT>;

type Held = EarlierPeriod['held'];

/** Whether a holder has figures in the place of the findings with this id. */
type IsHeld = (holder: string, id: string) => boolean;

/** A publication's id is its version. That of files sorts them by their time. */
const FILES = 'files-';
export const idOfFiles = (now: number) => `${FILES}${now}-${crypto.randomUUID()}`;

export const handOutPath = (label: string, id: string) => `${paths.handedOut(label)}/${id}`;

export const storedHandOut = (handOut: HandOut) => ({
  format: FORMATS.release,
  data: pack(JSON.stringify(handOut)),
});

const STORED = v.object({ format: v.literal(FORMATS.release), data: v.string() });

export function parseHandOut(stored: unknown, label: string): HandOut {
  try {
    return v.parse(HAND_OUT, JSON.parse(unpack(v.parse(STORED, stored).data)));
  } catch (cause) {
    const path = paths.handedOut(label);
    throw new Error(`The figures at ${path} are damaged, or are from a later release.`, { cause });
  }
}

/** The figures that these audiences get, less those that they hold already. The office has all. */
export function handOutOf(results: LoadedResults, audiences: Audience[], isHeld?: IsHeld): HandOut {
  const { aboutModule, aboutLecturer } = results;
  const figures: HandOut['figures'] = [];
  const places = new Map<Findings['ratings'], number>();
  const holders = new Map<string, number[]>();
  function give(holder: string, findings: Findings | null, form: Form) {
    if (!findings || isWithheld(findings) || isHeld?.(holder, findings.id)) return;
    const place =
      places.get(findings.ratings) ??
      figures.push([findings.id, figuresOf(findings, form, results.settings.scale)]) - 1;
    places.set(findings.ratings, place);
    const theirs = holders.get(holder) ?? [];
    holders.set(holder, theirs);
    theirs.push(place);
  }
  function giveModule(holder: string, { findings, lecturers, formNames }: ModuleResult) {
    const { aboutModule, aboutLecturer } = formsOf(results, formNames);
    give(holder, findings, aboutModule);
    for (const { own, groups } of lecturers) {
      give(holder, own, aboutLecturer);
      give(holder, groups, aboutModule);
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
  return { settings: settingsOf(results), forms, figures, holders: [...holders] };
}

/**
 * Once the figures have changed, a holder of any of a module's gets no more of that module. A group
 * from before the change, subtracted from the module after it, could leave too few students.
 */
export function isHeldIn(held: Held, { haveChanged }: { haveChanged: boolean }): IsHeld {
  const subjectOf = (id: string) => (haveChanged ? moduleCodeIn(id) : id);
  const subjects = new Map(
    Array.from(held, ([holder, theirs]) => [holder, new Set([...theirs.keys()].map(subjectOf))]),
  );
  return (holder, id) => subjects.get(holder)?.has(subjectOf(id)) ?? false;
}

/** Of two figures of one subject, a holder keeps the one that comes first. */
function heldIn(handOuts: HandOut[]): Held {
  const held: Held = new Map();
  for (const { forms, figures, holders } of handOuts) {
    for (const [holder, places] of holders) {
      const theirs = held.get(holder) ?? new Map<string, HeldFigures>();
      held.set(holder, theirs);
      for (const place of places) {
        const [id, found] = figures[place] ?? [];
        if (found && id !== undefined && !theirs.has(id)) theirs.set(id, { forms, figures: found });
      }
    }
  }
  return held;
}

/**
 * What each reader holds of a period: what is published to them, or else what they were first
 * handed as a file. Nobody can know whether a later file reached them. `live` is the publication's.
 */
export async function readHeld({ database, label }: Context, live: string | undefined) {
  const stored = await listAll(database, paths.handedOut(label));
  const published = stored.filter(({ key }) => key === live);
  const counted = [...published, ...stored.filter(({ key }) => key.startsWith(FILES))];
  const held = heldIn(counted.map(({ value }) => parseHandOut(value, label)));
  return { held, hasPublished: published.length > 0 };
}
