/** Published reports as they are stored. */
import * as v from 'valibot';
import { FORMATS } from '../../../../domain/formats';
import { paths } from '../../../../domain/paths';
import { childrenOf } from '../../../../domain/values';
import type { Changes } from '../../database/database';
import { fingerprintOf } from '../../database/fingerprint';
import { divisionsOf, modulesAt } from '../../report/overview/place';
import { RELEASE, type Release } from '../../report/release';
import { pack, unpack } from '../packing';

const NAMED = {
  kind: v.string(),
  /** The lecturer's, the department's or the faculty's. */
  name: v.string(),
  /** Only in a part of a faculty's report: the department whose modules it has. */
  department: v.optional(v.string()),
  /** Another after each removal of comments, so that an open page can tell. */
  revision: v.optional(v.string()),
};

const STORED = v.union(
  [
    v.object({ ...NAMED, html: v.string() }),
    v.object({ ...NAMED, format: v.literal(FORMATS.release), release: v.string() }),
  ],
  'A published report is damaged, or is from a later release. Reload the page.',
);

/** A release, or the HTML of a report that was published before releases were data. */
export type StoredReport = v.InferOutput<typeof STORED>;

export const reportsIn = (stored: unknown): StoredReport[] =>
  childrenOf(stored).map(({ value }) => v.parse(STORED, value));

export const releaseIn = ({ release }: { release: string }): Release =>
  v.parse(RELEASE, JSON.parse(unpack(release)));

export const storedReport = (release: Release): StoredReport => ({
  kind: release.kind,
  name: release.name,
  format: FORMATS.release,
  release: pack(JSON.stringify(release)),
});

/** A faculty's is stored as its overview and a part for each department, so a dean downloads only what they open. */
export function storedInParts(release: Release): StoredReport[] {
  const at = (department?: string) =>
    storedReport({ ...release, modules: modulesAt(release, release.modules, { department }) });
  return [at(), ...divisionsOf(release).map(({ name }) => ({ ...at(name), department: name }))];
}

const PART = 'part-';
export const partKey = (faculty: string, department: string) =>
  PART + fingerprintOf([faculty, department]).slice(0, 20);
export const isPartKey = (key: string) => key.startsWith(PART);

/** One reader's reports as they are stored: numbered from 0, and then any parts. */
export const keyed = (reports: StoredReport[]): Record<string, StoredReport> =>
  Object.fromEntries([
    ...reports.filter(({ department }) => department === undefined).entries(),
    ...reports.flatMap((part) =>
      part.department === undefined ? [] : [[partKey(part.name, part.department), part] as const],
    ),
  ]);

export interface Version {
  label: string;
  version: string;
}

export const versionPath = ({ label, version }: Version) => `${paths.published(label)}/${version}`;

/** One reader's reports with the entry that leads to them, or for null the removal of both. */
export const readerChanges = (at: Version, addressKey: string, reports: StoredReport[] | null) =>
  ({
    [`${versionPath(at)}/${addressKey}`]: reports && keyed(reports),
    [`${paths.publishedTo(addressKey)}/${at.label}/${at.version}`]: reports && true,
  }) satisfies Changes;
