/** Where an import stores its questions. `survey/questionnaire.ts` says how they are read. */
import { formatOf } from '../../../../domain/formats';
import { paths } from '../../../../domain/paths';
import type { Questionnaire } from '../../../../domain/questionnaire';
import { typeOf } from '../../../../domain/questionTypes';
import { nameOf } from '../../../../domain/surveyId';
import type { Changes } from '../../database/database';
import type { Context } from '../../survey/context';
import { readSurveys } from '../../survey/defaultPeriod';
import { periodsWithRecords, readCopy, tenseOf } from '../../survey/questionnaire';

/** The period that the live questionnaire belongs to. It must not change under an open survey. */
export async function liveLabel(context: Context): Promise<string> {
  const { today, stillOpen } = await readSurveys(context);
  return (stillOpen ?? today).label;
}

const byKey = (list: { key: string }[]) =>
  Object.fromEntries(list.map(({ key, ...value }) => [key, value]));

export function toStored({ questions, sections }: Questionnaire) {
  const format = formatOf(questions);
  const stored = questions.map((question) => {
    const { description, ...rest } = question;
    const words = format === 1 ? { description } : { statement: description };
    return { ...rest, ...words, type: typeOf(question) };
  });
  return {
    ...(format > 1 && { format }),
    [paths.questions]: byKey(stored),
    [paths.questionKeys]: Object.fromEntries(
      questions.map(({ fieldname, key }) => [fieldname, key]),
    ),
    [paths.sections]: byKey(sections),
  };
}

/** The later periods whose surveys have already opened. */
async function openedAfter(context: Context, label: string): Promise<string[]> {
  const { today, current } = await readSurveys(context);
  return [...new Set([today, current])]
    .filter(({ window }) => (window.opensAt ?? Infinity) <= context.now)
    .map((period) => period.label)
    .filter((other) => tenseOf(other, label) === 'future');
}

/** The other periods whose answers would change their meaning with the live questionnaire. */
async function periodsWithoutCopy(context: Context, current: string): Promise<string[]> {
  const labels = [
    ...(await periodsWithRecords(context, current)),
    ...(await openedAfter(context, current)),
  ];
  const copies = await Promise.all(
    labels.map((label) => readCopy(context.database, label, () => undefined)),
  );
  return labels.filter((_, index) => copies[index]?.planned ?? true);
}

export interface StoragePlan {
  changes: Changes;
  /** The periods that are given a copy of the outgoing live questionnaire. */
  preserved: string[];
}

/** One atomic update that stores a period's questionnaire and alters no other period's results. */
export async function planStorage(
  context: Context,
  live: Questionnaire,
  next: Questionnaire,
  current: string,
): Promise<StoragePlan> {
  const { label } = context;
  const tense = tenseOf(label, current);
  const hasLive = live.questions.length > 0;
  // The live list is the spec's: other programs read it, and periods with no questions fall back on it.
  const suitsLive = !nameOf(label) && formatOf(next.questions) === 1;
  const goesLive = suitsLive && (tense === 'current' || !hasLive);
  const preserved = goesLive && hasLive ? await periodsWithoutCopy(context, current) : [];
  const changes: Changes = goesLive ? toStored(next) : {};
  for (const other of preserved) changes[paths.questionnaire(other)] = toStored(live);
  changes[paths.questionnaire(label)] = toStored(next);
  return { changes, preserved };
}
