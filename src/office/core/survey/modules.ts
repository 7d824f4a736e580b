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
