/** Published reports as they are stored, and as a lecturer or head reads them. */
import { fromBase64, toBase64 } from '@exodus/bytes/base64.js';
import { gunzipSync, gzipSync, strFromU8, strToU8 } from 'fflate';
import * as v from 'valibot';
import { byPeriod } from '../../../../domain/academicPeriod';
import { paths } from '../../../../domain/paths';
import { addressKeyOf } from '../../../../domain/student';
import { childrenOf, isObject } from '../../../../domain/values';
import type { Changes, Database } from '../../database/database';

const REPORT = v.object({
  kind: v.picklist(['lecturer', 'department']),
  /** The lecturer's or the department's. */
  name: v.string(),
  html: v.string(),
});

export type PublishedReport = v.InferOutput<typeof REPORT>;

export interface PublishedPeriod {
  label: string;
  reports: PublishedReport[];
}

export interface Version {
  label: string;
  version: string;
}

const pack = (html: string) => toBase64(gzipSync(strToU8(html)));
const unpack = (packed: string) => strFromU8(gunzipSync(fromBase64(packed)));

export const versionPath = ({ label, version }: Version) => `${paths.published(label)}/${version}`;

/** One reader's reports with the entry that leads to them, or for null the removal of both. */
export function readerChanges(at: Version, addressKey: string, reports: PublishedReport[] | null) {
  const packed = reports?.map((report) => ({ ...report, html: pack(report.html) })) ?? null;
  return {
    [`${versionPath(at)}/${addressKey}`]: packed,
    [`${paths.publishedTo(addressKey)}/${at.label}/${at.version}`]: packed && true,
  } satisfies Changes;
}

const versionsIn = (index: unknown): Version[] =>
  childrenOf(index).flatMap((year) =>
    childrenOf(year.value).flatMap((semester) =>
      childrenOf(semester.value).map(({ key }) => ({
        label: `${year.key}/${semester.key}`,
        version: key,
      })),
    ),
  );

/** The rules deny the read of a version that is not live. */
function nullIfDenied(error: unknown): null {
  if (isObject(error) && error.status === 401) return null;
  throw error;
}

/** All that is published to an address, the newest period first. `database` is that reader's own. */
export async function readPublished(database: Database, email: string): Promise<PublishedPeriod[]> {
  const addressKey = addressKeyOf(email);
  const versions = versionsIn(await database.read(paths.publishedTo(addressKey)));
  const periods = await Promise.all(
    versions.map(async (at) => {
      const stored = await database.read(`${versionPath(at)}/${addressKey}`).catch(nullIfDenied);
      const packed = childrenOf(stored).map(({ value }) => v.parse(REPORT, value));
      const reports = packed.map((report) => ({ ...report, html: unpack(report.html) }));
      return { label: at.label, reports };
    }),
  );
  return periods
    .filter(({ reports }) => reports.length > 0)
    .sort((a, b) => byPeriod(b.label, a.label));
}
