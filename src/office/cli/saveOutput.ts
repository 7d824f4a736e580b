import { randomUUID } from 'node:crypto';
import { createReadStream } from 'node:fs';
import { mkdir, realpath, rename, rm, stat, writeFile } from 'node:fs/promises';
import { dirname, extname } from 'node:path';
import { buffer } from 'node:stream/consumers';
import { isPublished, type ModuleResult } from '../core/results/results';
import { counted } from '../text/words';
import { cannot } from './failure';
import type { Office } from './office';

/** Whole, or in parts that are made as they are written. */
export type Text = string | Iterable<string>;

export interface Format {
  name: string;
  /** The first is the one to suggest. */
  extensions: string[];
  /** Matches the beginning of a file that this tool wrote, and of no file that it imports. */
  signature: RegExp;
}

export const CSV: Format = {
  name: 'An export',
  extensions: ['.csv'],
  signature: /^\uFEFFmodulecode,(?![^\n]*mail)[^\n]*,modulename,note(,\w+)*\r\n/,
};

export const HTML: Format = {
  name: 'A report',
  extensions: ['.html', '.htm'],
  signature: /^<!doctype html>.*<title>\s*Module survey results/s,
};

/** Extensions that tell other programs what a file holds. Any other, or none, misleads nobody. */
const FORMAT_EXTENSION =
  /^\.(csv|tsv|html?|pdf|xls[xmb]?|docx?|pptx?|od[stp]|rtf|json|xml|zip|png)$/;

const SIGNATURE_BYTES = 8192;

const statIfPresent = (file: string) => stat(file).catch(() => null);

/** Throws if `out` has another format's extension, or is a file that is not an earlier output. */
export async function checkOutput(office: Office, out: string, format: Format): Promise<void> {
  const extension = extname(out).toLowerCase();
  const [own = ''] = format.extensions;
  if (FORMAT_EXTENSION.test(extension) && !format.extensions.includes(extension)) {
    const hint = extension === '.pdf' ? ' For a PDF, open a report in a browser and print it.' : '';
    const name = out.slice(0, -extension.length) + own;
    throw new Error(`${format.name} is a ${own} file, not ${extension}. Name it ${name}.${hint}`);
  }
  const file = office.path(out);
  const existing = await statIfPresent(file);
  if (!existing?.isFile() || existing.size === 0) return;
  const start = await buffer(createReadStream(file, { end: SIGNATURE_BYTES })).catch(
    cannot('read', file),
  );
  if (!format.signature.test(start.toString())) {
    const problem = `${out} exists and is not ${format.name.toLowerCase()} by this tool`;
    throw new Error(`${problem}, so it was left as it is. Choose another name.`);
  }
}

/** Writes beside the file and then renames, so that a failure leaves the previous file whole. */
async function replaceFile(file: string, text: Text, mode?: number): Promise<void> {
  const existing = await statIfPresent(file);
  // A pipe or a device, such as /dev/stdout, must be written to and not replaced.
  if (existing && !existing.isFile()) return writeFile(file, text);
  const target = existing ? await realpath(file) : file;
  const draft = `${target}.${randomUUID().slice(0, 8)}.tmp`;
  await mkdir(dirname(target), { recursive: true });
  try {
    await writeFile(draft, text, { mode: mode ?? existing?.mode, flush: true });
    await rename(draft, target);
  } catch (error) {
    await rm(draft, { force: true });
    throw error;
  }
}

export async function writeOutput(office: Office, out: string, text: Text, mode?: number) {
  const file = office.path(out);
  await replaceFile(file, text, mode).catch(cannot('write', file));
}

export async function saveOutput(
  office: Office,
  out: string,
  text: Text,
  modules: ModuleResult[],
): Promise<void> {
  await writeOutput(office, out, text);
  const withheld = modules.filter((module) => !isPublished(module)).length;
  office.terminal.print(
    `Wrote ${out}: ${counted(modules.length, 'module')}, ${withheld} withheld.`,
  );
}
