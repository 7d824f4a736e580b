import { paths } from '../../domain/paths';
import type { Settings } from '../../domain/settings';
import { storedZone } from '../../domain/surveyWindow';
import { HOUR } from '../../domain/time';
import { all, any, stored } from '../ruleSyntax';
import { LABEL } from './common';
import { ADDRESS_KEY } from './student';
import { IS_UNLOCKED } from './locks';

/** The most by which two time zones differ. */
const WIDEST_ZONE_GAP = 26 * HOUR;

/** A student's page shows the dates in today's zone, so instants made in another get a margin. */
function zoneMargin(dates: string, settings: Settings): string {
  const { timeZone } = storedZone(settings);
  const isSameZone = `${dates}.child('timeZone').val() === ${timeZone ? `'${timeZone}'` : 'null'}`;
  return `(${isSameZone} ? 0 : ${WIDEST_ZONE_GAP})`;
}

/**
 * A period takes answers only once the office has stored it, which is also when the app shows the
 * form, and until its archiving begins. An instant restricts only while the text it came from is
 * the date that students are shown.
 */
export function isWithinWindow(settings: Settings): string {
  const period = stored(paths.period(LABEL));
  const extension = `${stored(paths.extensions)}.child(${ADDRESS_KEY}).child($year).child($semester)`;
  const isIgnored = (instant: string, date: string) => [
    `!${period}.child('${instant}').isNumber()`,
    `!${period}.child('${date}').exists()`,
    `${period}.child('${instant}Text').val() !== ${period}.child('${date}').val()`,
  ];
  const grace = Math.round(settings.graceHours * HOUR);
  const isBeforeClose = (dates: string) =>
    `now < ${dates}.child('closesAt').val() + ${grace} + ${zoneMargin(dates, settings)}`;
  return all(
    `${period}.exists()`,
    IS_UNLOCKED,
    any(
      ...isIgnored('opensAt', 'start'),
      `now >= ${period}.child('opensAt').val() - ${zoneMargin(period, settings)}`,
    ),
    any(
      ...isIgnored('closesAt', 'closed'),
      isBeforeClose(period),
      all(`${extension}.child('closesAt').isNumber()`, isBeforeClose(extension)),
    ),
  );
}
