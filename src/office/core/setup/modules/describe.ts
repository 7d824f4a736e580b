/** A module's details in words, for both front ends. */
import { parseDay, type Zone } from '../../../../domain/time';
import { dayInWords } from '../../../text/words';
import type { ModuleDetails } from '../../survey/modules';

export const MODULE_HEADINGS = ['Forms', 'Opens', 'Closes', 'Same as', 'Faculty', 'Dean'];

/** One text for each of `MODULE_HEADINGS`. */
export function cellsOf(module: ModuleDetails, zone: Zone): string[] {
  const { forms, dates, sameAs, faculty, deanEmail } = module;
  const days = [dates.start, dates.closed].map((text) => {
    const instant = parseDay(text, zone);
    return instant === null ? text : dayInWords(instant, zone);
  });
  return [forms.join('; '), ...days, sameAs, faculty, deanEmail];
}

/** "CH101 (Forms: lab, Closes: 6 November 2026)" */
export function describeModule(module: ModuleDetails, zone: Zone): string {
  const given = cellsOf(module, zone).flatMap((cell, at) =>
    cell ? `${MODULE_HEADINGS[at]}: ${cell}` : [],
  );
  return given.length > 0 ? `${module.code} (${given.join(', ')})` : module.code;
}
