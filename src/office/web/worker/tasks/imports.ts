/** A file, its plan and its rows stay in the worker. The page names them by an id of its own. */
import type { Context } from '../../../core/survey/context';
import { refuseOversized } from '../../../tables/limits';
import { cannotRead } from '../../../tables/sheets';
import { backup } from '../imports/backup';
import { Draft } from '../imports/draft';
import { enrolments } from '../imports/enrolments';
import { modules } from '../imports/modules';
import { questions, questionsOf } from '../imports/questions';
import { results } from '../imports/results';
import type { ImportOptions } from '../imports/review';
import { teaching } from '../imports/teaching';

const IMPORTERS = { questions, enrolments, teaching, modules, results, backup };
export type ImportKind = keyof typeof IMPORTERS;

const drafts = new Map<string, Draft>();

function draftOf(id: string): Draft {
  const draft = drafts.get(id);
  if (!draft) throw new Error('Choose the file again.');
  return draft;
}

/** A survey whose questions are to be copied. */
export interface SourceSurvey {
  name: string;
  surveyId: string;
}

export type Source = File | SourceSurvey;

async function draftFrom(kind: ImportKind, file: Source): Promise<Draft> {
  const input = { name: file.name, bytes: new Uint8Array(), cache: new Map() };
  if ('surveyId' in file) return new Draft(questionsOf(file.surveyId), input);
  const read = async () => {
    // A backup of any size must be able to come back.
    if (kind !== 'backup') refuseOversized(file.size);
    return new Uint8Array(await file.arrayBuffer());
  };
  return new Draft(IMPORTERS[kind], { ...input, bytes: await read().catch(cannotRead(file)) });
}

/** Gives the id. */
export async function openImport(_: Context, kind: ImportKind, source: Source): Promise<string> {
  const id = crypto.randomUUID();
  drafts.set(id, await draftFrom(kind, source));
  return id;
}

export const closeImport = (_: Context, id: string): void => void drafts.delete(id);

export const inspectImport = (context: Context, id: string, options: ImportOptions) =>
  draftOf(id).inspect(context, options);

export const fittingChoices = (context: Context, id: string, earlier: ImportOptions) =>
  draftOf(id).fitting(context, earlier);

export const importValues = (
  context: Context,
  id: string,
  options: ImportOptions,
  heading: string,
) => draftOf(id).valuesUnder(context, options, heading);

export const checkImport = (context: Context, id: string, options: ImportOptions) =>
  draftOf(id).check(context, options);

/** Some of the changes or problems that have the text `sought`. Null if there is no table. */
export function importRows(_: Context, id: string, sought: string, from: number, limit: number) {
  const table = draftOf(id).table();
  if (!table) return null;
  const text = sought.trim().toLowerCase();
  const found = table.rows.filter((row) => !text || row.join(' ').toLowerCase().includes(text));
  const rows = found.slice(from, from + limit);
  return { ...table, rows, found: found.length, total: table.rows.length };
}

export const importBackup = ({ now }: Context, id: string) => draftOf(id).backupFile(now);

export const applyImport = (context: Context, id: string, version: number) =>
  draftOf(id).apply(context, version);
