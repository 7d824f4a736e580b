import { academicPeriodAt, earlierLabels, laterLabels } from '../../../domain/academicPeriod';
import { surveyStateAt, type SurveyWindow } from '../../../domain/surveyWindow';
import { zoneInWords, type Zone } from '../../../domain/time';
import type { Context } from './context';
import { dayInWords } from '../../text/words';
import { periodOf } from '../../../domain/surveyId';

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

/** Whether the last day is before the first. */
export const isReversed = ({ opensAt, closesAt }: SurveyWindow): boolean =>
  opensAt !== null && closesAt !== null && closesAt <= opensAt;

/** Students' pages look for a survey from a year before its semester to a year after it. */
export const isWithinReach = (
  { label, settings }: Pick<Context, 'label' | 'settings'>,
  instant: number,
): boolean =>
  periodOf(label) === academicPeriodAt(instant, settings).label ||
  [earlierLabels, laterLabels].some((labelsAt) =>
    labelsAt(instant, settings).includes(periodOf(label)),
  );
