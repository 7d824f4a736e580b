/** `Archive/{label}/{version}` has `format`, and the archive's text as the list `parts`. */
import { isKnownFormat } from '../../../../domain/formats';
import { paths } from '../../../../domain/paths';
import { readSurveyInfo } from '../../../../domain/surveyInfo';
import { asText, isObject } from '../../../../domain/values';
import { surveyInWords } from '../../../text/words';
import type { Context } from '../../survey/context';
import { listAll, updateInBatches } from '../../database/database';
import { readModuleDetails } from '../../survey/modules';
import { readTeaching } from '../../survey/teaching';
import { listingOf } from '../classes';
import type { Results } from '../results';
import { archiveFormatOf, decodeResults, encodeResults } from './format';

/** Firebase takes 10 MB in one text. No part ends in the middle of a character. */
const PART = /.{1,100000}/gsu;

export const archivePath = (label: string, version: string) => `${paths.archive(label)}/${version}`;

export async function writeArchive(context: Context, version: string, results: Results) {
  const path = archivePath(context.label, version);
  const parts = encodeResults(results).match(PART) ?? [];
  await updateInBatches(context.database, [
    { [`${path}/format`]: archiveFormatOf(results) },
    ...parts.map((part, index) => ({ [`${path}/parts/${index}`]: part })),
  ]);
}

async function readStored({ database, label }: Context, version: string): Promise<Results> {
  const path = archivePath(label, version);
  const format = await database.read(`${path}/format`);
  if (!isKnownFormat('archive', format)) {
    throw new Error(
      `The archive of ${surveyInWords(label)} was made by a later release, and needs it to be read.`,
    );
  }
  const parts = await listAll(database, `${path}/parts`);
  try {
    return decodeResults(parts.map(({ value }) => asText(value)).join(''));
  } catch (cause) {
    throw new Error(`The archive of ${surveyInWords(label)}, at ${path}, is damaged.`, { cause });
  }
}

export async function readArchive(context: Context, version: string): Promise<Results> {
  const results = await readStored(context, version);
  const { database, label } = context;
  const teaching = await readTeaching(database, label);
  const details = await readModuleDetails(database, label);
  for (const module of results.modules) {
    module.listings = module.listings.map(({ code, department }) =>
      listingOf(code, { ...teaching.get(code), ...details.get(code), department }),
    );
  }
  const { title, formative } = readSurveyInfo(await database.read(paths.surveyInfo(label)));
  return { ...results, title, formative };
}

/** Equality as JSON has it, to which an undefined property is none. */
function isSame(a: unknown, b: unknown): boolean {
  if (Array.isArray(a) && Array.isArray(b)) {
    return a.length === b.length && a.every((item, place) => isSame(item, b[place]));
  }
  if (a === b || !isObject(a) || !isObject(b)) return a === b;
  return Object.keys({ ...a, ...b }).every((key) => isSame(a[key], b[key]));
}

/** Whether reading this archive gives these results, and so every export and report of theirs. */
export const isStoredAs = async (context: Context, version: string, results: Results) =>
  isSame(await readArchive(context, version), results);
