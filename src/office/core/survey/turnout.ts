/** Who has submitted what, and when, under the codes that they enrolled in. It holds no answers. */
import type { ModuleRecord } from '../../../domain/record';
import { byText, tidy } from '../../text/words';
import { isBegun } from './records';

export interface StudentTurnout {
  userKey: string;
  modules: { code: string; submitted: boolean; hasBegun: boolean }[];
}

export interface ModuleTurnout {
  code: string;
  name: string;
  enrolled: number;
  submitted: number;
  /** How many submitted on each day, as their devices wrote it. */
  submittedOn: Map<string, number>;
}

export interface Turnout {
  students: StudentTurnout[];
  /** By the code as records spell it. */
  modules: Map<string, ModuleTurnout>;
}

export const emptyTurnout = (): Turnout => ({ students: [], modules: new Map() });

function addRecord({ modules }: Turnout, record: ModuleRecord): ModuleTurnout {
  const { modulecode, modulename, updateddate } = record;
  const module = modules.get(modulecode) ?? {
    ...{ code: tidy(modulecode), name: '', enrolled: 0, submitted: 0 },
    submittedOn: new Map<string, number>(),
  };
  modules.set(modulecode, module);
  // Where records differ in a name, the results use the last in the alphabet too.
  if (byText(modulename, module.name) > 0) module.name = modulename;
  module.enrolled++;
  if (!record.submitted) return module;
  module.submitted++;
  const [day = ''] = updateddate.split(',');
  module.submittedOn.set(day, (module.submittedOn.get(day) ?? 0) + 1);
  return module;
}

export function addStudent(turnout: Turnout, userKey: string, records: ModuleRecord[]): void {
  const modules = records.map((record) => ({
    code: addRecord(turnout, record).code,
    submitted: record.submitted,
    hasBegun: isBegun(record),
  }));
  if (modules.length > 0) turnout.students.push({ userKey, modules });
}
