import { surveyStateAt, type SurveyWindow } from '../../../domain/surveyWindow';
import { zoneInWords, type Zone } from '../../../domain/time';
import type { Context } from './context';
import { dayInWords } from '../../text/words';

const STATES = { Open: 'open', Wait: 'not open yet', Close: 'closed' };

/** "the end of 30 November 2026, Singapore time" */
export function describeClose({ closesAt }: SurveyWindow, zone: Zone): string {
  const day =
    closesAt === null ? 'no closing date' : `the end of ${dayInWords(closesAt - 1, zone)}`;
  return `${day}, ${zoneInWords(zone)}`;
}

export function describeWindow(
  { label, now, settings }: Pick<Context, 'label' | 'now' | 'settings'>,
  window: SurveyWindow,
): string {
  const { opensAt, closesAt } = window;
  if (opensAt === null && closesAt === null) return `${label} has no survey dates.`;
  const from = opensAt === null ? 'no start date' : dayInWords(opensAt, settings);
  return `${label} is ${STATES[surveyStateAt(window, now)]}: ${from} to ${describeClose(window, settings)}.`;
}
