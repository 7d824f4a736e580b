/** What `import modules` says of each module, apart from who teaches it. */
import { codeOfKey } from '../../../domain/moduleKey';
import { readOwnDates, type OwnDates } from '../../../domain/offering';
import { paths } from '../../../domain/paths';
import { asText, isObject, readTexts, type Child } from '../../../domain/values';
import { listAll, type Database } from '../database/database';

/** Each text is empty if the file gave none. */
export interface ModuleDetails {
  code: string;
  forms: string[];
  dates: OwnDates;
  /** The code under which it is reported. That module has no `sameAs` itself. */
  sameAs: string;
  faculty: string;
  deanEmail: string;
}

function readModule({ key, value }: Child): ModuleDetails {
  const { modulecode, forms, dates, sameAs, faculty, deanEmail } = isObject(value) ? value : {};
  return {
    code: asText(modulecode) || codeOfKey(key),
    forms: readTexts(forms),
    dates: readOwnDates(dates),
    sameAs: asText(sameAs),
    faculty: asText(faculty),
    deanEmail: asText(deanEmail),
  };
}

/** By module code. */
export async function readModuleDetails(database: Database, label: string) {
  const modules = (await listAll(database, paths.offerings(label))).map(readModule);
  return new Map(modules.map((module) => [module.code, module]));
}

/** For each code of a cross-listed class, all of its codes. It is reported under the first. */
export function classesIn(modules: Map<string, Pick<ModuleDetails, 'code' | 'sameAs'>>) {
  const classes = new Map<string, string[]>();
  for (const { code, sameAs } of modules.values()) {
    if (!sameAs) continue;
    const codes = classes.get(sameAs) ?? [sameAs];
    codes.push(code);
    classes.set(sameAs, codes).set(code, codes);
  }
  return classes;
}
