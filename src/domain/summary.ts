/** What goes back to students: a module's summary, and its lecturers' replies. */
import { byPeriod } from './academicPeriod';
import type { Translated } from './questionnaire';
import { isSurveyId, nameOf, periodOf } from './surveyId';
import { readTranslations } from './translations';
import { asText, childrenOf, isObject, readTexts } from './values';

/** In UTF-16 code units, as the rules count. */
export const REPLY_LIMIT = 1000;

export interface NamedStatement extends Translated {
  description: string;
  /** Agreeing with it is bad, so it went well if few agreed. */
  isNegative: boolean;
}

export interface Summary {
  /** The code that any others are the same as. Replies are stored under it. */
  code: string;
  /** That code, and any others of its class. */
  codes: string[];
  name: string;
  /** Zero if it is not known, as for imported results. */
  enrolled: number;
  submitted: number;
  /** What the class rated above its other statements, and below them. */
  best: NamedStatement[];
  worst: NamedStatement[];
  /** Names by address key. */
  lecturers: Record<string, string>;
}

const readStatements = (stored: unknown): NamedStatement[] =>
  childrenOf(stored)
    .map(({ value }) => value)
    .filter(isObject)
    .map((statement) => ({
      description: asText(statement.description),
      isNegative: statement.isNegative === true,
      ...readTranslations(statement),
    }));

export function readSummary(stored: unknown): Summary | null {
  if (!isObject(stored)) return null;
  return {
    code: asText(stored.code),
    codes: readTexts(stored.codes),
    name: asText(stored.name),
    enrolled: Number(stored.enrolled),
    submitted: Number(stored.submitted),
    best: readStatements(stored.best),
    worst: readStatements(stored.worst),
    lecturers: Object.fromEntries(
      childrenOf(stored.lecturers).map(({ key, value }) => [key, asText(value)]),
    ),
  };
}

export interface SentReply {
  text: string;
  at: number;
}

export const readSentReply = (stored: unknown): SentReply | null =>
  isObject(stored) ? { text: asText(stored.text), at: Number(stored.at) } : null;

/**
 * The entries of an index by survey and then version. The newest period comes first, and in each
 * its main survey.
 */
export const readVersions = (index: unknown) =>
  childrenOf(index)
    .flatMap((year) =>
      childrenOf(year.value).flatMap((survey) =>
        childrenOf(survey.value).map(({ key, value }) => ({
          label: `${year.key}/${survey.key}`,
          version: key,
          value,
        })),
      ),
    )
    .filter(({ label }) => isSurveyId(label))
    .sort(
      (a, b) =>
        byPeriod(periodOf(b.label), periodOf(a.label)) ||
        nameOf(a.label).localeCompare(nameOf(b.label), 'en'),
    );
