/** What the students' pages and the rules need of a module is copied to where they can read it. */
import { storedOwnDates } from '../../../../domain/offering';
import { DATES, FORMS } from '../../../../domain/questionnaire';
import { storedZone } from '../../../../domain/surveyWindow';
import { parseDate, type Zone } from '../../../../domain/time';
import type { ModuleDetails } from '../../survey/modules';
import type { Modules } from '../forms';

export const COPIED_FIELDS = [FORMS, DATES] as const;

/** The fields of a record. A module with the common questions and the survey's dates has none. */
export type Copies = Partial<Record<(typeof COPIED_FIELDS)[number], object>>;

export function copiesOf({ forms, dates }: ModuleDetails, zone: Zone): Copies {
  const stored = storedOwnDates(dates, zone);
  return { ...(forms.length > 0 && { [FORMS]: forms }), ...(stored && { [DATES]: stored }) };
}

const inOrder = (days: string[]) =>
  [...new Set(days)].filter(Boolean).sort((a, b) => Number(parseDate(a)) - Number(parseDate(b)));

/** The value of `SurveyInfo.moduleDates`. The zone is the one in which the records have their dates. */
export function storedModuleDates(modules: Modules, zone: Zone) {
  const all = Array.from(modules.values(), ({ dates }) => dates);
  const start = inOrder(all.map((dates) => dates.start)).at(0);
  const closed = inOrder(all.map((dates) => dates.closed)).at(-1);
  if (!start && !closed) return null;
  return { ...(start && { start }), ...(closed && { closed }), ...storedZone(zone) };
}
