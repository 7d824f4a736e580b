/** A later closing day that the office has given one student. */
import { storedZone, surveyWindow, type SurveyWindow } from './surveyWindow';
import type { Zone } from './time';
import { asText, isObject } from './values';

/** Pages read the text, and the rules the instant, as with a period's own dates. */
export const storedExtension = ({ closed, closesAt }: SurveyWindow, zone: Zone) => ({
  closed,
  closesAt,
  ...storedZone(zone),
});

/**
 * Where a student's own closing day is, below `paths.extensionsOf`. Name the `module` only if it has
 * a closing day of its own: more time in the survey covers all the others.
 */
export const extensionPath = (label: string, module?: string): string =>
  module === undefined ? label : `${label}/modules/${module}`;

/** That day in the value at `paths.extensionsOf`, or empty if there is none. */
export const extensionIn = (extensions: unknown, label: string, module?: string): string =>
  asText(
    [...extensionPath(label, module).split('/'), 'closed'].reduce(
      (value, key) => (isObject(value) ? value[key] : undefined),
      extensions,
    ),
  );

/** An extension never shortens a survey, even if everyone has been given longer since. */
export function extended(window: SurveyWindow, closed: string, zone: Zone): SurveyWindow {
  if (!closed) return window;
  const longer = surveyWindow(window.start, closed, zone);
  return (longer.closesAt ?? -Infinity) > (window.closesAt ?? Infinity) ? longer : window;
}
