import { appendFileSync, closeSync, existsSync, ftruncateSync, openSync } from 'node:fs';
import { readFileSync, renameSync, writeFileSync } from 'node:fs';
import { parseJson, parseObject } from '../json';

const FORMAT = 1;
const HEADER = `${JSON.stringify({ format: FORMAT })}\n`;

/** The entries of a journal. A last line with no end was never acknowledged, and is left out. */
export function readJournal(file: string): unknown[] {
  if (!existsSync(file)) return [];
  const [header = '', ...lines] = readFileSync(file, 'utf8').split('\n');
  const { format } = parseObject(header);
  if (format !== FORMAT) {
    const found = format === undefined ? 'no format version' : `format ${JSON.stringify(format)}`;
    throw new Error(`${file} has ${found}, but this version reads only format ${FORMAT}.`);
  }
  return lines.slice(0, -1).map((line, index) => {
    const entry = parseJson(line);
    if (entry === undefined) throw new Error(`${file} is damaged: line ${index + 2} is not JSON.`);
    return entry;
  });
}

/** A file of JSON lines under a format header. An entry outlives the process once it is added. */
export class Journal {
  private constructor(
    private readonly descriptor: number,
    private size: number,
  ) {}

  /** Replaces the file in one step: after a crash it is either the old one or the new one. */
  static write(file: string, entries: unknown[]): Journal {
    const text = HEADER + entries.map(toLine).join('');
    writeFileSync(`${file}.new`, text, { flush: true });
    renameSync(`${file}.new`, file);
    return new Journal(openSync(file, 'a'), Buffer.byteLength(text));
  }

  get bytes(): number {
    return this.size;
  }

  append(entry: unknown): void {
    const line = Buffer.from(toLine(entry));
    try {
      appendFileSync(this.descriptor, line);
    } catch (error) {
      // A full disk must not leave half a line for the next entry to follow.
      ftruncateSync(this.descriptor, this.size);
      throw error;
    }
    this.size += line.length;
  }

  close(): void {
    closeSync(this.descriptor);
  }
}

const toLine = (entry: unknown) => `${JSON.stringify(entry)}\n`;
