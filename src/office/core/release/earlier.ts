import { academicPeriodAt, byPeriod } from '../../../domain/academicPeriod';
import type { Question } from '../../../domain/questionnaire';
import type { Context } from '../survey/context';
import { hasOtherAnswers, readState, statusOf } from './publication/state';
import { periodsWithRecords } from '../survey/questionnaire';
import { tidy } from '../../text/words';
import { isWithheld, type Findings } from '../results/findings';
import type { Forms } from '../results/lecturers';
import { readResults, readTiming } from '../results/load';
import { figuresFingerprint, type Results } from '../results/results';
import type { Counts } from '../results/statistics';

/** Enough for the same semester a year ago. Each period is a whole download. */
const PERIODS = 3;

export interface EarlierPeriod {
  label: string;
  /** The fingerprint of its figures. */
  figures: string;
  /** By the findings' id, for each of today's statements. Null if not asked in these words. */
  counts: Map<string, (Counts | null)[]>;
}

/** Where a statement stood among earlier ones, or -1. Of two in the same words, its field decides. */
function placeAmong(earlier: Question[], { description, fieldname }: Question): number {
  const same = earlier.filter((question) => tidy(question.description) === tidy(description));
  const match = same.length === 1 ? same[0] : same.find((other) => other.fieldname === fieldname);
  return match ? earlier.indexOf(match) : -1;
}

function align(then: Results, today: Results): EarlierPeriod['counts'] {
  const aligned = (form: keyof Forms, all: Findings[]) => {
    const places = today[form].statements.map((q) => placeAmong(then[form].statements, q));
    return all
      .filter((findings) => !isWithheld(findings))
      .map(
        ({ id, statements }) => [id, places.map((at) => statements[at]?.counts ?? null)] as const,
      );
  };
  const lecturers = then.modules.flatMap((module) => module.lecturers);
  return new Map([
    ...aligned(
      'aboutModule',
      then.modules.map(({ findings }) => findings),
    ),
    ...aligned(
      'aboutModule',
      lecturers.flatMap(({ groups }) => groups ?? []),
    ),
    ...aligned(
      'aboutLecturer',
      lecturers.map(({ own }) => own),
    ),
  ]);
}

/** Figures that can still change would differ between two reports by one student's answers. */
async function isOver(context: Context): Promise<boolean> {
  const { phase, window } = await readTiming(context);
  const current = academicPeriodAt(context.now, context.settings).label;
  const endedWithSemester = byPeriod(context.label, current) < 0;
  return window.closesAt === null ? endedWithSemester : phase === 'final';
}

/** The period's figures beside today's statements, or the reason why they cannot be shown. */
async function compare(earlier: Context, today: Results): Promise<EarlierPeriod | string> {
  const results = await readResults(earlier);
  const figures = figuresFingerprint(results);
  const state = await readState(earlier);
  if (statusOf(state) === 'takenBack') return 'its results were taken back';
  // Its readers could subtract these figures from the ones that they were given.
  if (hasOtherAnswers(state, { figures })) return 'its figures have changed since it was published';
  return { label: earlier.label, figures, counts: align(results, today) };
}

/** The latest finished periods before this one, oldest first, under the same threshold. */
export async function loadEarlier(context: Context, today: Results): Promise<EarlierPeriod[]> {
  const periods: EarlierPeriod[] = [];
  for (const label of (await periodsWithRecords(context, context.label)).reverse()) {
    if (periods.length === PERIODS) break;
    const earlier = { ...context, label, onWarning: () => undefined };
    if (!(await isOver(earlier))) continue;
    const compared = await compare(earlier, today);
    if (typeof compared === 'string') context.onWarning(`${label} is not compared: ${compared}.`);
    else periods.unshift(compared);
  }
  return periods;
}
