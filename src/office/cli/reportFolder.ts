import { readdir } from 'node:fs/promises';
import { join } from 'node:path';
import { eachAtOnce } from '../core/database/atOnce';
import { fileNameOf } from '../core/report/fileName';
import type { Audience } from '../core/results/audience';
import { counted, listed } from '../text/words';
import { cannot, codeOf } from './failure';
import type { Office } from './office';
import { checkOutput, HTML, writeOutput, type Text } from './saveOutput';

/** Files that are flushed together share the work of the disk. */
const FILES_AT_ONCE = 16;

const REPORT_NAME = /^(lecturer|department|faculty)-.*\.html$/;

/** The names in the folder, or none if it is still to be made. Throws if `out` is a file. */
export const filesIn = (office: Office, out: string): Promise<string[]> =>
  readdir(office.path(out)).catch((error: unknown) =>
    codeOf(error) === 'ENOENT' ? [] : cannot('write', office.path(out))(error),
  );

/** Throws if any of the names is taken by a file that is not a report. */
export async function checkReports(office: Office, out: string, audiences: Audience[]) {
  await eachAtOnce(audiences, FILES_AT_ONCE, (audience) =>
    checkOutput(office, join(out, fileNameOf(audience)), HTML),
  );
}

export async function saveReports(
  office: Office,
  out: string,
  audiences: Audience[],
  render: (audience: Audience) => Text,
): Promise<void> {
  const { print, note } = office.terminal;
  const names = new Set(audiences.map((audience) => fileNameOf(audience)));
  await eachAtOnce(audiences, FILES_AT_ONCE, (audience) =>
    writeOutput(office, join(out, fileNameOf(audience)), render(audience)),
  );
  const count = (kind: string) => counted(audiences.filter((a) => a.kind === kind).length, kind);
  const faculties = audiences.filter(({ kind }) => kind === 'faculty').length;
  const deans = faculties > 0 ? `${faculties} ${faculties > 1 ? 'faculties' : 'faculty'}, ` : '';
  const others = audiences.some(({ kind }) => kind !== 'lecturer')
    ? `the college, ${deans}${count('department')} and `
    : '';
  print(`Wrote to ${out}: reports for ${others}${count('lecturer')}.`);
  const stale = (await filesIn(office, out)).filter((n) => REPORT_NAME.test(n) && !names.has(n));
  if (stale.length > 0) note(`Left from an earlier run, and not to be sent: ${listed(stale)}.`);
}
