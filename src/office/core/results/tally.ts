import type { Lecturer } from '../../../domain/lecturer';
import type { ModuleRecord } from '../../../domain/record';
import { byCode, byText, tidy } from '../../text/words';

export interface Participation {
  enrolled: number;
  submitted: number;
}

export interface ModuleTally<T> extends Participation {
  code: string;
  name: string;
  /** What was kept of each submitted record. */
  kept: T[];
  /** Each with the participation of their own students. */
  lecturers: (Lecturer & Participation)[];
}

/** Where records differ in a name, the last in the alphabet is used, whichever comes first. */
function count(tally: Participation & { name: string }, name: string, record: ModuleRecord): void {
  if (byText(name, tally.name) > 0) tally.name = name;
  tally.enrolled++;
  if (record.submitted) tally.submitted++;
}

const NONE = { name: '', enrolled: 0, submitted: 0 };

/** Groups records by module. The outcome, `kept` aside, is the same in any order of adding. */
export class Tally<T> {
  private readonly modules = new Map<string, ModuleTally<T>>();

  /** `keep` sees submitted records only, and gives what to keep of each. */
  constructor(private readonly keep: (record: ModuleRecord) => T[]) {}

  add(record: ModuleRecord): void {
    const code = record.modulecode;
    const module = this.modules.get(code) ?? { ...NONE, code, kept: [], lecturers: [] };
    this.modules.set(code, module);
    count(module, record.modulename, record);
    for (const [key, name] of Object.entries(record.taughtBy ?? {})) {
      const known = module.lecturers.find((lecturer) => lecturer.key === key);
      const lecturer = known ?? { ...NONE, key };
      if (!known) module.lecturers.push(lecturer);
      count(lecturer, name, record);
    }
    if (record.submitted) module.kept.push(...this.keep(record));
  }

  byModule(): ModuleTally<T>[] {
    return [...this.modules.values()]
      .map((module) => ({
        ...module,
        code: tidy(module.code),
        name: tidy(module.name),
        lecturers: module.lecturers.toSorted((a, b) => byText(a.key, b.key)),
      }))
      .sort((a, b) => byCode(a.code, b.code));
  }
}

export const totalOf = (modules: Participation[]): Participation => ({
  enrolled: modules.reduce((sum, { enrolled }) => sum + enrolled, 0),
  submitted: modules.reduce((sum, { submitted }) => sum + submitted, 0),
});
