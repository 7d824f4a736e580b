/** Published reports as they are stored, and as a lecturer or head reads them. */
import * as v from 'valibot';
import { byPeriod } from '../../../../domain/academicPeriod';
import { FORMATS } from '../../../../domain/formats';
import { paths } from '../../../../domain/paths';
import { addressKeyOf } from '../../../../domain/student';
import { nameOf, periodOf } from '../../../../domain/surveyId';
import { childrenOf, isObject } from '../../../../domain/values';
import { byText } from '../../../text/words';
import type { Changes, Database } from '../../database/database';
import { RELEASE, type Release } from '../../report/release';
import { pack, unpack } from '../packing';

const NAMED = {
  kind: v.string(),
  /** The lecturer's or the department's. */
  name: v.string(),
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

export interface Version {
  label: string;
  version: string;
}

export const versionPath = ({ label, version }: Version) => `${paths.published(label)}/${version}`;

/** One reader's reports with the entry that leads to them, or for null the removal of both. */
export const readerChanges = (at: Version, addressKey: string, reports: StoredReport[] | null) =>
  ({
    [`${versionPath(at)}/${addressKey}`]: reports,
    [`${paths.publishedTo(addressKey)}/${at.label}/${at.version}`]: reports && true,
  }) satisfies Changes;

const versionsIn = (index: unknown): Version[] =>
  childrenOf(index).flatMap((year) =>
    childrenOf(year.value).flatMap((semester) =>
      childrenOf(semester.value).map(({ key }) => ({
        label: `${year.key}/${semester.key}`,
        version: key,
      })),
    ),
  );

/** Reads at or below the reader's reports in each live version. The rules deny the others. */
async function readLive(database: Database, email: string, below = '') {
  const addressKey = addressKeyOf(email);
  const versions = versionsIn(await database.read(paths.publishedTo(addressKey)));
  const read = async (at: Version) => {
    try {
      return [{ ...at, value: await database.read(`${versionPath(at)}/${addressKey}${below}`) }];
    } catch (error) {
      if (isObject(error) && error.status === 401) return [];
      throw error;
    }
  };
  return (await Promise.all(versions.map(read))).flat();
}

/** Each survey in which an address has any report, with the releases about their own teaching. */
export const readOwnReleases = async (database: Database, email: string) =>
  (await readLive(database, email)).map(({ label, value }) => ({
    label,
    releases: reportsIn(value).flatMap((report) =>
      report.kind === 'lecturer' && 'release' in report ? releaseIn(report) : [],
    ),
  }));

/** Changes whenever `readPublished` would give something else. It downloads no report. */
export const readPublishedRevision = async (database: Database, email: string): Promise<string> =>
  JSON.stringify(await readLive(database, email, '/0/revision'));

/**
 * All that is published to an address, by survey: the newest period first, and in each the main
 * survey, which has no title. `database` is that reader's own.
 */
export async function readPublished(database: Database, email: string) {
  // Loaded here, so that the commands start without React.
  const { drawReport } = await import('../../report/page');
  function drawn(label: string, stored: StoredReport[]) {
    let title: string | undefined;
    const reports = stored.map(({ kind, name, ...report }) => {
      if ('html' in report) return { kind, name, html: unpack(report.html) };
      const release = releaseIn(report);
      if (release.title) title = release.title;
      return { kind, name, html: drawReport(release) };
    });
    return { label, title, reports };
  }
  return (await readLive(database, email))
    .map(({ label, value }) => drawn(label, reportsIn(value)))
    .filter(({ reports }) => reports.length > 0)
    .sort(
      (a, b) =>
        byPeriod(periodOf(b.label), periodOf(a.label)) || byText(nameOf(a.label), nameOf(b.label)),
    );
}
