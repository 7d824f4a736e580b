import { call, race, select } from 'typed-redux-saga';
import { paths } from '../../domain/paths';
import { scheduleOf } from '../../domain/schedule';
import { addressKeyOf } from '../../domain/student';
import { periodOf } from '../../domain/surveyId';
import { readSurveyInfos } from '../../domain/surveyInfo';
import { readSurveyWindow } from '../../domain/surveyWindow';
import type { Zone } from '../../domain/time';
import type { Connection } from '../../firebase/types';
import { forEachKey, until } from '../effects';
import { follow } from '../follow';
import type { RootState } from '../reducer';
import { services } from '../services';
import { selectSettings } from '../settings/slice';
import { selectDatedLabels } from './due';
import { windowReported } from './slice';

/**
 * Reports a survey's listing as it applies to this student. The reads go out together, and the SDK
 * shares the listeners for the extensions and for `SurveyInfo` among all surveys.
 */
function* followWindow(connection: Connection, label: string, zone: Zone) {
  const { sessions } = yield* services();
  const addressKey = addressKeyOf(sessions.current().user.email);
  const failed = (message: string) => windowReported({ label, status: 'ERROR', message });
  yield* follow(connection, failed, ({ emit, cancelled, onSkipped }) => {
    const heard: { dates?: unknown; extensions?: unknown; infos?: unknown } = {};
    function report(part: keyof typeof heard, stored: unknown) {
      heard[part] = stored;
      const { dates, extensions, infos } = heard;
      if ([dates, extensions, infos].includes(undefined)) return;
      const window = dates === null ? null : readSurveyWindow(dates, zone, onSkipped);
      const surveys = readSurveyInfos(infos);
      const value = {
        window: window && scheduleOf(window, extensions, label, zone),
        info: surveys[label],
        further: Object.keys(surveys).filter((id) => id !== label && periodOf(id) === label),
      };
      emit(windowReported({ label, status: 'LOADED', value }));
    }
    // Rules that know only the spec's paths refuse these reads, and the survey must still open.
    const watchIfAllowed = (part: keyof typeof heard, path: string) =>
      connection.watchValue(
        path,
        (stored) => report(part, stored),
        (error) => (heard[part] === undefined ? report(part, null) : cancelled(error)),
      );
    const stops = [
      connection.watchValue(paths.period(label), (dates) => report('dates', dates), cancelled),
      watchIfAllowed('extensions', paths.extensionsOf(addressKey)),
      watchIfAllowed('infos', paths.surveyInfos),
    ];
    return () => stops.forEach((stop) => stop());
  });
}

/** A page starts with the last visit's settings, so the zone can change while it is open. */
export function* windowSaga(connection: Connection) {
  for (;;) {
    const zone = yield* select(selectSettings);
    yield* race([
      call(forEachKey, selectDatedLabels, (label: string) => followWindow(connection, label, zone)),
      call(until, ({ settings }: RootState) => settings.timeZone !== zone.timeZone),
    ]);
  }
}
