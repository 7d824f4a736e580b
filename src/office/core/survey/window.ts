import { academicPeriodAt, earlierLabels, laterLabels } from '../../../domain/academicPeriod';
import { surveyStateAt, type SurveyWindow } from '../../../domain/surveyWindow';
import { zoneInWords, type Zone } from '../../../domain/time';
import type { Context } from './context';
import { counted, dayInWords, formatNumber, surveyInWords } from '../../text/words';
import { hasModuleDates, type Timing } from './timing';
import { periodOf } from '../../../domain/surveyId';

const STATES = { Open: 'open', Wait: 'not open yet', Close: 'closed' };

/** "the end of 30 November 2026, Singapore time" */
export function describeClose({ closesAt }: SurveyWindow, zone: Zone): string {
  const day =
    closesAt === null ? 'no closing date' : `the end of ${dayInWords(closesAt - 1, zone)}`;
  return `${day}, ${zoneInWords(zone)}`;
}

export function describeDays(window: SurveyWindow, zone: Zone): string {
  const from = window.opensAt === null ? 'no start date' : dayInWords(window.opensAt, zone);
  return `${from} to ${describeClose(window, zone)}`;
}

type When = Pick<Context, 'label' | 'now' | 'settings'>;

export function describeWindow(
  { label, now, settings }: When,
  window: SurveyWindow,
  subject = surveyInWords(label),
): string {
  if (window.opensAt === null && window.closesAt === null) return `${subject} has no survey dates.`;
  return `${subject} is ${STATES[surveyStateAt(window, now)]}: ${describeDays(window, settings)}.`;
}

/** The survey's dates, and where the modules stand that have their own. */
export function describeTiming(context: When, timing: Timing): string {
  const { label, now, settings } = context;
  if (!hasModuleDates(timing) || timing.phase === 'undated')
    return describeWindow(context, timing.window);
  const states = [...timing.modules.values()].map(({ window }) => surveyStateAt(window, now));
  const counts = Object.entries(STATES).flatMap(([state, words]) => {
    const count = states.filter((each) => each === state).length;
    return count > 0 ? `${formatNumber(count)} ${words}` : [];
  });
  const runs = surveyStateAt(timing.span, now) === 'Close' ? 'ran' : 'runs';
  const have = states.length === 1 ? 'has dates of its own' : 'have dates of their own';
  return [
    `${surveyInWords(label)} ${runs} from ${describeDays(timing.span, settings)}.`,
    `${counted(states.length, 'module')} ${have}: ${counts.join(', ')}.`,
    describeWindow(context, timing.window, 'Any other module'),
  ].join(' ');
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
