/** A comparison shows a reader only what was theirs in an earlier period, as it was then. */
import { lecturerKeyOf } from '../../../domain/lecturer';
import type { Question } from '../../../domain/questionnaire';
import { tidy } from '../../text/words';
import { formsOf } from '../results/asked';
import type { Audience } from '../results/audience';
import { batteriesOf, scaleOf, type Battery } from '../results/batteries';
import { codesOf } from '../results/classes';
import type { Findings } from '../results/findings';
import type { Form } from '../results/form';
import { groupsId, type Forms } from '../results/lecturers';
import type { LoadedResults } from '../results/load';
import type { ModuleResult } from '../results/results';
import type { Estimate } from '../results/statistics';
import { meansOfBattery, trendOf } from './figures';
import type { Earlier, Figures } from './release';

export interface HeldFigures {
  /** What the module was asked, and the setting `scale` of the time. */
  forms: Forms;
  scale: readonly string[];
  /** Every code of its class. */
  codes: string[];
  figures: Figures;
}

export interface EarlierPeriod {
  label: string;
  /** What was handed out: by holder, and then by the findings' id. */
  held: Map<string, Map<string, HeldFigures>>;
  /** For a code that was cross-listed, the code under which its class was reported. */
  sameAs: Map<string, string>;
  /** The means of whole departments, faculties and the college, by holder and `totalsId` together. */
  totals: Map<string, Record<string, Estimate>>;
  /** It has only some modules: it is so long ago that it was read just for their last runs. */
  isPartial?: boolean;
}

export const OFFICE = 'office';

/**
 * Who holds an audience's figures of a module once they are handed out. A person is their key. A
 * report with no certain reader stands for itself, so only its like is compared with it.
 */
export function holdersOf({ kind, id, people }: Audience, code: string): string[] {
  const keys = people.map(lecturerKeyOf);
  if (kind === 'college') return [OFFICE];
  if (kind === 'modules') return [['module', code, ...keys.sort()].join('\n')];
  return keys.length > 0 ? keys : [`${kind}\n${tidy(id).toLowerCase()}`];
}

/** A module's report may also have what each of its lecturers holds, or with none the office. */
function holdersToAsk(audience: Audience, code: string): string[][] {
  const own = holdersOf(audience, code);
  if (audience.kind !== 'modules') return [own];
  return [own, audience.people.length > 0 ? audience.people.map(lecturerKeyOf) : [OFFICE]];
}

function heldByAll({ held }: EarlierPeriod, holders: string[], id: string) {
  const [first, ...rest] = holders.map((holder) => held.get(holder)?.get(id));
  return rest.every((other) => other?.figures === first?.figures) ? first : undefined;
}

/** Two questions are the same if their words, their type and their options are. */
const meaningOf = (question: Question, scale: readonly string[]) =>
  `${tidy(question.description)}\n${scaleOf(question, scale)}`;

/** Where each of today's statements stood among the earlier ones, or -1. */
function placesAmong(
  then: Form,
  thenScale: readonly string[],
  today: Form,
  scale: readonly string[],
) {
  const meanings = then.statements.map((question) => meaningOf(question, thenScale));
  return today.statements.map((question) => {
    const meaning = meaningOf(question, scale);
    const same = then.statements.filter((_, place) => meanings[place] === meaning);
    // Of two that are the same, the field decides.
    const match =
      same.length === 1 ? same[0] : same.find((q) => q.fieldname === question.fieldname);
    return match ? then.statements.indexOf(match) : -1;
  });
}

/** The earlier mean of the statements that are in today's first battery, if there was one. */
function overallIn(
  held: HeldFigures,
  then: Form,
  today: Form,
  scale: readonly string[],
  places: number[],
) {
  const statements = batteriesOf(today, scale)[0]?.statements ?? [];
  const wasAsked = (question: Question, { statements: earlier }: Battery) => {
    const same = then.statements[places[today.statements.indexOf(question)] ?? -1];
    return same !== undefined && earlier.includes(same) && same.reversed === question.reversed;
  };
  const battery = batteriesOf(then, held.scale).find(
    (each) =>
      each.statements.length === statements.length && statements.every((q) => wasAsked(q, each)),
  );
  return battery && meansOfBattery(held.figures.means, battery)?.overall;
}

/** Under which ids today's findings may have been handed out, the closest first. */
function* idsThen({ sameAs }: EarlierPeriod, codes: string[], endings: string[]) {
  for (const code of new Set(codes.flatMap((each) => [each, sameAs.get(each) ?? each]))) {
    for (const ending of endings) yield { code, id: code + ending };
  }
}

/** Gives a function that finds what an audience may compare some of today's findings with. */
export function comparer(periods: EarlierPeriod[], results: LoadedResults) {
  const known = new Map<Form, Map<Form, number[]>>();
  function figuresIn(held: HeldFigures, form: keyof Forms, today: Form) {
    const { forms, scale, figures } = held;
    const then = forms[form];
    const ofThen = known.get(then) ?? new Map<Form, number[]>();
    const places = ofThen.get(today) ?? placesAmong(then, scale, today, results.settings.scale);
    known.set(then, ofThen.set(today, places));
    const overall = overallIn(held, then, today, results.settings.scale, places);
    return { counts: places.map((place) => trendOf(figures, place)), ...(overall && { overall }) };
  }
  return (
    audience: Audience,
    module: ModuleResult,
    form: keyof Forms,
    findings: Findings,
  ): Earlier[] => {
    const today = formsOf(results, module.formNames)[form];
    const codes = codesOf(module);
    const ending = findings.id.slice(module.code.length);
    // A lecturer may have had their groups in one period, and the whole module in another.
    const isOwnModule = audience.kind === 'lecturer' && form === 'aboutModule';
    const endings = isOwnModule ? [ending, groupsId('', lecturerKeyOf(audience.id)), ''] : [ending];
    return periods.flatMap((period) => {
      for (const { code, id } of idsThen(period, codes, endings)) {
        const held = holdersToAsk(audience, code)
          .map((holders) => heldByAll(period, holders, id))
          .find((each) => each?.codes.some((then) => codes.includes(then)));
        const figures = held && figuresIn(held, form, today);
        if (!held || !figures?.counts.some(Boolean)) continue;
        const isSameClass = held.codes.toSorted().join() === codes.toSorted().join();
        const ofGroups = isOwnModule && id !== code;
        return {
          label: period.label,
          ofGroups,
          ...figures,
          ...(!isSameClass && { codes: held.codes }),
        };
      }
      return [];
    });
  };
}
