/** A comparison shows a reader only what was theirs in an earlier period, as it was then. */
import { lecturerKeyOf } from '../../../domain/lecturer';
import type { Question } from '../../../domain/questionnaire';
import { tidy } from '../../text/words';
import { formsOf } from '../results/asked';
import type { Audience } from '../results/audience';
import type { Findings } from '../results/findings';
import { groupsId, type Forms } from '../results/lecturers';
import type { ModuleResult } from '../results/results';
import { trendOf } from './figures';
import type { Earlier, Figures } from './release';

export interface HeldFigures {
  forms: Forms;
  figures: Figures;
}

export interface EarlierPeriod {
  label: string;
  /** What was handed out: by holder, and then by the findings' id. */
  held: Map<string, Map<string, HeldFigures>>;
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
  return keys.length > 0 ? keys : [`department\n${tidy(id).toLowerCase()}`];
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

/** Where a statement stood among earlier ones, or -1. Of two in the same words, its field decides. */
function placeAmong(earlier: Question[], { description, fieldname }: Question): number {
  const same = earlier.filter((question) => tidy(question.description) === tidy(description));
  const match = same.length === 1 ? same[0] : same.find((other) => other.fieldname === fieldname);
  return match ? earlier.indexOf(match) : -1;
}

/** Gives a function that finds what an audience may compare some of today's findings with. */
export function comparer(periods: EarlierPeriod[], results: Forms) {
  function countsIn({ forms, figures }: HeldFigures, form: keyof Forms, today: Forms) {
    return today[form].statements.map((q) =>
      trendOf(figures, placeAmong(forms[form].statements, q)),
    );
  }
  return (
    audience: Audience,
    module: ModuleResult,
    form: keyof Forms,
    { id }: Findings,
  ): Earlier[] => {
    const { code, formNames } = module;
    const today = formsOf(results, formNames);
    // A lecturer may have had their groups in one period, and the whole module in another.
    const isOwnModule = audience.kind === 'lecturer' && form === 'aboutModule';
    const ids = isOwnModule ? [id, groupsId(code, lecturerKeyOf(audience.id)), code] : [id];
    return periods.flatMap((period) => {
      for (const then of ids) {
        const held = holdersToAsk(audience, code).map((all) => heldByAll(period, all, then));
        const counts = held.flatMap((each) => (each ? [countsIn(each, form, today)] : []))[0];
        const ofGroups = isOwnModule && then !== code;
        if (counts?.some(Boolean)) return { label: period.label, ofGroups, counts };
      }
      return [];
    });
  };
}
