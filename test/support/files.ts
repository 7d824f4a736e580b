import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { parse } from 'csv-parse/sync';

/** The files of a working folder, by name. */
export function filesOf(folder: () => string) {
  const path = (name: string) => join(folder(), name);
  const read = (name: string) => readFileSync(path(name), 'utf8');
  return {
    path,
    read,
    readCsv: (name: string) => parse(read(name), { bom: true, columns: true }),
    write(name: string, content: string | Uint8Array) {
      writeFileSync(path(name), content);
      return path(name);
    },
  };
}
