/** A workbook's container, as ECMA-376 part 2 defines it: a zip of parts that refer to each other. */
import {
  Uint8ArrayReader,
  ZipReader,
  type Entry,
  type FileEntry,
} from '@zip.js/zip.js/index-native.js';
import { MAX_LIST_BYTES, MAX_PARTS, moreThan, OverLimit, refuseOversizedUnpacked } from '../limits';
import { xmlSink, type Visitor } from './xml';

export const notAWorkbook = () => new Error('it is not an XLSX workbook, or it has a password');

export const damaged = (cause?: unknown) =>
  new Error('the workbook is damaged. Get a new copy, or open it in Excel and save it again', {
    cause,
  });

export interface Relationship {
  id: string;
  /** The end of its type, such as `styles`, which is the same in strict and transitional files. */
  kind: string;
  part: string;
}

/**
 * The name of the part that `target` means when it stands in the part `source`. Case makes no
 * difference. A URL resolves `..`, takes a backslash as a slash, and writes a space as `%20`.
 */
export const partName = (target: string, source = '/'): string =>
  new URL(target, `file://${source}`).pathname.toLowerCase();

function asDamage(cause: unknown): never {
  throw cause instanceof OverLimit ? cause : damaged(cause);
}

async function entriesOf(zip: ZipReader<unknown>): Promise<Entry[]> {
  const entries: Entry[] = [];
  for await (const entry of zip.getEntriesGenerator()) {
    if (entries.push(entry) > MAX_PARTS) throw moreThan(MAX_PARTS, 'parts');
  }
  return entries;
}

export class Package {
  private unpacked = 0;

  private constructor(private readonly parts: Map<string, FileEntry>) {}

  /** An oversized package is refused before any of it is unpacked. */
  static async open(bytes: Uint8Array): Promise<Package> {
    if (String.fromCharCode(...bytes.subarray(0, 2)) !== 'PK') throw notAWorkbook();
    const zip = new ZipReader(new Uint8ArrayReader(bytes), {
      checkCrc32: true,
      useWebWorkers: false,
      // No entry is written to a disk, so no name is unsafe.
      filenameValidation: 'tolerant',
    });
    const entries = await entriesOf(zip).catch(asDamage);
    if (entries.some(({ encrypted }) => encrypted)) throw notAWorkbook();
    refuseOversizedUnpacked(entries.reduce((sum, entry) => sum + entry.uncompressedSize, 0));
    const files = entries.filter((entry) => !entry.directory);
    return new Package(new Map(files.map((entry) => [partName(entry.filename), entry])));
  }

  has(part: string): boolean {
    return this.parts.has(part);
  }

  /** Visits a part's elements, and then checks its checksum. A missing part has no elements. */
  async walk(part: string, visitor: Visitor): Promise<void> {
    const size = this.parts.get(part)?.uncompressedSize ?? 0;
    if (size > MAX_LIST_BYTES) throw moreThan(MAX_LIST_BYTES, `bytes in ${part}`);
    await this.walkCells(part, visitor);
  }

  /** The same for a part of any size, whose visitor counts what it keeps. */
  async walkCells(part: string, visitor: Visitor): Promise<void> {
    const entry = this.parts.get(part);
    // Many sheets can name one part, which is then unpacked for each.
    refuseOversizedUnpacked((this.unpacked += entry?.uncompressedSize ?? 0));
    await entry?.getData(xmlSink(visitor)).catch(asDamage);
  }

  /** What a part refers to within the package. The package's own are those of `/`. */
  async relationshipsOf(source: string): Promise<Relationship[]> {
    const found: Relationship[] = [];
    await this.walk(source.replace(/[^/]*$/, '_rels/$&.rels'), {
      open(tag, attribute) {
        if (tag !== 'Relationship' || attribute('TargetMode') === 'External') return;
        const kind = attribute('Type').replace(/.*\//, '');
        found.push({ id: attribute('Id'), kind, part: partName(attribute('Target'), source) });
      },
    });
    return found;
  }

  /** The content type of each part that has one of its own. */
  async contentTypes(): Promise<Map<string, string>> {
    const types = new Map<string, string>();
    await this.walk(partName('[Content_Types].xml'), {
      open(tag, attribute) {
        if (tag === 'Override')
          types.set(partName(attribute('PartName')), attribute('ContentType'));
      },
    });
    return types;
  }
}
