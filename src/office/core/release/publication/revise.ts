/** Edits published reports in place. Their figures stay as they were. */
import { lecturerKeyOf } from '../../../../domain/lecturer';
import { paths } from '../../../../domain/paths';
import { eachChild } from '../../database/database';
import type { Feedback, Release } from '../../report/release';
import type { Subject } from '../../results/screening/decisions';
import type { Context } from '../../survey/context';
import { pack, unpack } from '../packing';
import { reviseHtml, type Revise } from './html';
import { editState, readState } from './state';
import {
  keyed,
  releaseIn,
  reportsIn,
  storedReport,
  versionPath,
  type StoredReport,
} from './published';

/** The same edit for each of the two ways in which a report can be stored. */
export interface Edit {
  release: (release: Release) => Release;
  html: (html: string) => string;
}

/** Gives the same object if the edit changes nothing. */
function editReport(report: StoredReport, edit: Edit): StoredReport {
  if ('html' in report) {
    const html = unpack(report.html);
    const edited = edit.html(html);
    return edited === html ? report : { ...report, html: pack(edited) };
  }
  const release = releaseIn(report);
  const edited = edit.release(release);
  return JSON.stringify(edited) === JSON.stringify(release)
    ? report
    : { ...report, ...storedReport(edited) };
}

/** Null if the edit changes none of them. */
function editReports(stored: unknown, edit: Edit) {
  const reports = reportsIn(stored);
  const edited = reports.map((report) => editReport(report, edit));
  if (edited.every((report, place) => report === reports[place])) return null;
  return keyed(edited.map((report) => ({ ...report, revision: crypto.randomUUID() })));
}

/**
 * Edits every stored version, after stopping any publishing that is under way and would store more.
 * A transaction loses no other officer's edit, and undoes no take-back.
 */
export async function editPublished(context: Context, edit: Edit): Promise<void> {
  const { database, label } = context;
  if ((await readState(context)).next) {
    await editState(context, (state) => ({ ...state, next: undefined }));
  }
  for (const version of await database.keys(paths.published(label))) {
    const path = versionPath({ label, version });
    for await (const { key, value } of eachChild(database, path)) {
      if (!editReports(value, edit)) continue;
      await database.transact(`${path}/${key}`, (now) => editReports(now, edit) ?? now);
    }
  }
}

function reviseRelease(release: Release, revise: Revise): Release {
  const revised = (feedback: Feedback, subject: Subject): Feedback => ({
    ...feedback,
    comments: feedback.comments.map((texts) => revise(subject, texts)),
  });
  const modules = release.modules.map((module) => ({
    ...module,
    feedback: revised(module.feedback, { code: module.code, lecturerKey: '' }),
    lecturers: module.lecturers.map((lecturer) => ({
      ...lecturer,
      own: revised(lecturer.own, { code: module.code, lecturerKey: lecturerKeyOf(lecturer.email) }),
    })),
  }));
  return { ...release, modules };
}

export const revisePublished = (context: Context, revise: Revise): Promise<void> =>
  editPublished(context, {
    release: (release) => reviseRelease(release, revise),
    html: (html) => reviseHtml(html, revise),
  });
