import { extensionPath } from '../../domain/extension';
import { paths } from '../../domain/paths';
import { DATES } from '../../domain/questionnaire';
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
 * For a record. A survey takes answers only once the office has stored it, which is also when the app
 * shows the form, and until its archiving begins. A module's own date replaces the survey's at that end.
 */
export function isWithinWindow(settings: Settings): string {
  const period = stored(paths.period(LABEL));
  const own = `data.child('${DATES}')`;
  const grace = Math.round(settings.graceHours * HOUR);

  const lacks = (dates: string, instant: string) => `!${dates}.child('${instant}').isNumber()`;
  // The survey's instant restricts only while the text it came from is the date that students see.
  const isIgnored = (instant: string, date: string) => [
    lacks(period, instant),
    `!${period}.child('${date}').exists()`,
    `${period}.child('${instant}Text').val() !== ${period}.child('${date}').val()`,
  ];
  const hasOpened = (dates: string) =>
    `now >= ${dates}.child('opensAt').val() - ${zoneMargin(dates, settings)}`;
  const isBeforeClose = (dates: string) =>
    `now < ${dates}.child('closesAt').val() + ${grace} + ${zoneMargin(dates, settings)}`;
  const hasMoreTime = (module?: string) => {
    const extensions = `${stored(paths.extensions)}.child(${ADDRESS_KEY})`;
    const extension = stored(extensionPath(LABEL, module), extensions);
    return all(`${extension}.child('closesAt').isNumber()`, isBeforeClose(extension));
  };
  const byOwn = (date: string, ifOwn: string, otherwise: string) =>
    `(${own}.hasChild('${date}') ? ${ifOwn} : ${otherwise})`;

  return all(
    `${period}.exists()`,
    IS_UNLOCKED,
    byOwn(
      'start',
      any(lacks(own, 'opensAt'), hasOpened(own)),
      any(...isIgnored('opensAt', 'start'), hasOpened(period)),
    ),
    byOwn(
      'closed',
      any(lacks(own, 'closesAt'), isBeforeClose(own), hasMoreTime('$module')),
      any(...isIgnored('closesAt', 'closed'), isBeforeClose(period), hasMoreTime()),
    ),
  );
}
