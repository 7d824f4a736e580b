/** Keeps every record in step with its module, in whichever order the imports come. */
import { paths } from '../../../domain/paths';
import { isObject, type Child } from '../../../domain/values';
import type { Message } from '../../text/message';
import { isSameValue, updateInBatches, type Changes } from '../database/database';
import type { Context } from '../survey/context';
import { eachStudent, readRoster } from '../survey/records';
import { storedModuleDates } from './modules/copies';
import { assigned, Assigner, readAssignment, readOffered, type Offered } from './teaching/assign';

export interface Assignments {
  /** For each student who has a record that is out of step, the update that corrects it. */
  changes: Changes[];
  /** The codes of the modules that have students. */
  codes: Set<string>;
  /** About the lecturers. */
  warnings: Message[];
}

/** `onRecord` sees each record on the way, with its module's code. */
export async function planAssignments(
  context: Context,
  offered: Offered,
  onRecord?: (code: string, record: Child) => void,
): Promise<Assignments> {
  const changes: Changes[] = [];
  const codes = new Set<string>();
  const roster = await readRoster(context.database, context.label);
  const assigner = new Assigner(offered, roster, context.settings);
  for await (const { userKey, records } of eachStudent(context)) {
    const update: Changes = {};
    for (const record of records) {
      const stored = isObject(record.value) ? record.value : {};
      const { code, groups, answeredAbout } = readAssignment(record);
      // Writing to a record that has just been removed leaves a stub. This removes it.
      const exists = Boolean(stored.modulecode ?? stored.modulename);
      const wanted = exists
        ? assigned(assigner.assign(userKey, code, groups, answeredAbout), assigner.copiesFor(code))
        : assigned({}, {});
      for (const [field, value] of Object.entries(wanted)) {
        if (isSameValue(value, stored[field] ?? null)) continue;
        update[`${paths.record(context.label, userKey, record.key)}/${field}`] = value;
      }
      if (!exists) continue;
      codes.add(code);
      onRecord?.(code, record);
    }
    if (Object.keys(update).length > 0) changes.push(update);
  }
  return { changes, codes, warnings: assigner.coverage.warnings() };
}

/** The update that gives `SurveyInfo` the span of the modules' dates, if it has another. */
export async function moduleDatesChanges(context: Context, { modules }: Pick<Offered, 'modules'>) {
  const path = `${paths.surveyInfo(context.label)}/moduleDates`;
  const wanted = storedModuleDates(modules, context.settings);
  return isSameValue(wanted, await context.database.read(path)) ? [] : [{ [path]: wanted }];
}

/**
 * Gives every record the stored lecturers, forms and dates. It writes only those fields, which
 * students cannot write. Another import may change them meanwhile, so it looks again until it finds
 * nothing to correct.
 */
export async function bringInStep(context: Context): Promise<void> {
  for (;;) {
    const offered = await readOffered(context);
    const changes = [
      ...(await moduleDatesChanges(context, offered)),
      ...(await planAssignments(context, offered)).changes,
    ];
    if (changes.length === 0) return;
    await updateInBatches(context.database, changes);
  }
}
