/** Turns a file's bytes into sheets. A text file is one sheet. */
import { decode, findLayout, readCsv, type HeaderScore } from './csv';
import type { InputFile } from './input';
import { refuseOversized } from './limits';
import type { Sheet } from './sheet';
import { say } from '../text/message';
import { Failure, saidBy } from '../text/failure';

export const isWorkbook = (name: string): boolean => /\.xls[xm]$/i.test(name);

/** `key` has all that the parse depends on. Only the latest is kept, as each can be large. */
function cached({ cache }: InputFile, key: string, parse: () => Promise<Sheet[]>) {
  const sheets = cache?.get(key) ?? parse();
  cache?.clear();
  cache?.set(key, sheets);
  return sheets;
}

export async function readSheets(file: InputFile, scoreOf: HeaderScore): Promise<Sheet[]> {
  const { name, bytes, choices: { encoding } = {} } = file;
  const [unsupported] = /\.(xls|xlsb|ods|numbers)$/i.exec(name) ?? [];
  if (unsupported) {
    throw new Error(`${unsupported} files are not supported. Save it as XLSX or "CSV UTF-8"`);
  }
  refuseOversized(bytes.length);
  if (isWorkbook(name)) {
    const { readWorkbook } = await import('./xlsx/workbook');
    return cached(file, 'workbook', () => readWorkbook(bytes));
  }
  const text = decode(bytes, encoding);
  const layout = findLayout(text, scoreOf);
  const key = JSON.stringify([encoding, layout.delimiter, layout.line]);
  return cached(file, key, () => Promise.resolve([readCsv(text, layout)]));
}

/** For `catch`: puts the file's name before the cause. */
export const cannotRead =
  ({ name }: Pick<InputFile, 'name'>) =>
  (cause: unknown): never => {
    throw new Failure(say`Cannot read ${name}: ${saidBy(cause)}.`, { cause });
  };
