/** When one student may answer each of their modules. */
import { extended, extensionIn } from './extension';
import { moduleWindow } from './offering';
import type { ModuleRecord } from './record';
import type { SurveyWindow } from './surveyWindow';
import type { Zone } from './time';
import { childrenOf, isObject } from './values';

/** A survey's dates, with the student's more time. */
export interface Schedule extends SurveyWindow {
  /** In modules that have a closing day of their own. */
  moreTime?: { module: string; closed: string }[];
}

/** `extensions` is the value at `paths.extensionsOf`. */
export function scheduleOf(
  window: SurveyWindow,
  extensions: unknown,
  label: string,
  zone: Zone,
): Schedule {
  const modules = [...label.split('/'), 'modules'].reduce(
    (value, key) => (isObject(value) ? value[key] : undefined),
    extensions,
  );
  const moreTime = childrenOf(modules).map(({ key: module }) => ({
    module,
    closed: extensionIn(extensions, label, module),
  }));
  return {
    ...extended(window, extensionIn(extensions, label), zone),
    ...(moreTime.length > 0 && { moreTime }),
  };
}

export type Dated = Pick<ModuleRecord, 'key' | 'dates'>;

export function windowIn(schedule: Schedule, { key, dates }: Dated, zone: Zone): SurveyWindow {
  const window = moduleWindow(schedule, dates, zone);
  const more = dates?.closed && schedule.moreTime?.find(({ module }) => module === key);
  return more ? extended(window, more.closed, zone) : window;
}

export const hasOwnDates = (records: Dated[]): boolean => records.some(({ dates }) => dates);
