/** Published reports as their reader gets them. `database` is that reader's own. */
import { byPeriod } from '../../../../domain/academicPeriod';
import { paths } from '../../../../domain/paths';
import { addressKeyOf } from '../../../../domain/student';
import { nameOf, periodOf } from '../../../../domain/surveyId';
import { childrenOf, isObject } from '../../../../domain/values';
import { byCode, byText } from '../../../text/words';
import type { Database } from '../../database/database';
import { divisionsOf, type Place } from '../../report/overview/place';
import type { Release } from '../../report/release';
import { unpack } from '../packing';
import { isPartKey, partKey, releaseIn, reportsIn, versionPath, type Version } from './published';

const versionsIn = (index: unknown): Version[] =>
  childrenOf(index).flatMap((year) =>
    childrenOf(year.value).flatMap((semester) =>
      childrenOf(semester.value).map(({ key }) => ({
        label: `${year.key}/${semester.key}`,
        version: key,
      })),
    ),
  );

/** Hands `read` the path of the reader's reports in each version. The rules deny all but the live ones. */
async function inEachLive<T>(
  database: Database,
  email: string,
  read: (path: string, at: Version) => Promise<T[]>,
) {
  const addressKey = addressKeyOf(email);
  const versions = versionsIn(await database.read(paths.publishedTo(addressKey)));
  const ifLive = (at: Version) =>
    read(`${versionPath(at)}/${addressKey}`, at).catch((error: unknown) => {
      if (isObject(error) && error.status === 401) return [];
      throw error;
    });
  return (await Promise.all(versions.map(ifLive))).flat();
}

const readAt = async (database: Database, path: string, keys: string[]) =>
  reportsIn(
    (await Promise.all(keys.map((key) => database.read(`${path}/${key}`)))).filter(Boolean),
  );

/** Without the modules of a faculty's departments. */
const readReports = async (database: Database, path: string) =>
  readAt(database, path, (await database.keys(path)).filter((key) => !isPartKey(key)).sort(byCode));

/** Downloads the departments that it takes to draw a place, or with no place all of them. */
async function withParts(database: Database, path: string, release: Release, place?: Place) {
  const keys = divisionsOf(release)
    .filter(({ name }) => !place || name === place.department)
    .map(({ name }) => partKey(release.name, name));
  const parts = await readAt(database, path, keys);
  const modules = [release, ...parts.flatMap((part) => ('html' in part ? [] : releaseIn(part)))]
    .flatMap((each) => each.modules)
    .map((module) => [module.code, module] as const);
  return {
    ...release,
    modules: [...new Map(modules).values()].sort((a, b) => byCode(a.code, b.code)),
  };
}

/** Each survey in which an address has a lecturer's report, with those that are releases and not HTML. */
export const readOwnReleases = (database: Database, email: string) =>
  inEachLive(database, email, async (path, { label }) => {
    const own = (await readReports(database, path)).filter(({ kind }) => kind === 'lecturer');
    const releases = own.flatMap((report) => ('release' in report ? releaseIn(report) : []));
    return own.length > 0 ? [{ label, releases }] : [];
  });

/** Changes whenever `readPublished` would give something else. It downloads no report. */
export const readPublishedRevision = async (database: Database, email: string): Promise<string> =>
  JSON.stringify(
    await inEachLive(database, email, async (path, at) => [
      { ...at, value: await database.read(`${path}/0/revision`) },
    ]),
  );

export interface Which {
  label: string;
  kind: string;
  name: string;
  /** Among the reader's reports of the survey. After a rename, two can have one kind and name. */
  index: number;
}

/**
 * What is published to an address, by survey: the newest period first, and in each the main survey,
 * which has no title. It draws each report whole, or only its `place`.
 */
export async function readPublished(
  database: Database,
  email: string,
  { only, place }: { only?: Which; place?: Place } = {},
) {
  // Loaded here, so that the commands start without React.
  const { drawReport } = await import('../../report/page');
  const surveys = await inEachLive(database, email, async (path, { label }) => {
    if (only && only.label !== label) return [];
    let title: string | undefined;
    const reports = [];
    const stored = await readReports(database, path);
    for (const [index, { kind, name, ...report }] of stored.entries()) {
      if (only && (only.kind !== kind || only.name !== name || only.index !== index)) continue;
      if ('html' in report) {
        reports.push({ kind, name, html: unpack(report.html) });
        continue;
      }
      const release = await withParts(database, path, releaseIn(report), place);
      if (release.title) title = release.title;
      reports.push({ kind, name, html: drawReport(release, { place }) });
    }
    return reports.length > 0 ? [{ label, title, reports }] : [];
  });
  return surveys.sort(
    (a, b) =>
      byPeriod(periodOf(b.label), periodOf(a.label)) || byText(nameOf(a.label), nameOf(b.label)),
  );
}
