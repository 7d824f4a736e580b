/** The forms, dates and codes of a modules file that lead nowhere. */
import { moduleWindow } from '../../../../domain/offering';
import type { Question } from '../../../../domain/questionnaire';
import { periodOf } from '../../../../domain/surveyId';
import type { SurveyWindow } from '../../../../domain/surveyWindow';
import type { Problem } from '../../../tables/problems';
import { dayInWords, quoted } from '../../../text/words';
import type { Context } from '../../survey/context';
import type { ModuleDetails } from '../../survey/modules';
import { questionnaireOf } from '../../survey/questionnaire';
import { readWindow } from '../../survey/records';
import { isReversed, isWithinReach } from '../../survey/window';
import { formsIn, formsOf, type Modules } from '../forms';
import { spellingsIn } from './codes';
import type { ModuleRow, ModulesFile } from './file';

/** What the modules' forms and dates rest on. */
export interface Ground {
  questions: Question[];
  window: SurveyWindow;
}

export async function readGround(context: Context): Promise<Ground> {
  const [{ questions }, window] = await Promise.all([
    questionnaireOf(context),
    readWindow(context),
  ]);
  return { questions, window };
}

function formProblems({ forms }: ModuleRow, known: string[]): string[] {
  const hint =
    known.length > 0
      ? `The questions have ${quoted(known)}`
      : 'First import questions that name it under "Form"';
  return formsIn(forms)
    .filter((form) => !known.includes(form))
    .map((form) => `no question is in the form "${form}". ${hint}`);
}

function dateProblems(context: Context, { code, dates }: ModuleDetails, survey: SurveyWindow) {
  const { label, settings } = context;
  if (!dates.start && !dates.closed) return [];
  const window = moduleWindow(survey, dates, settings);
  const day = (end: 'start' | 'closed') =>
    `${window[end]}${dates[end] ? '' : ", the survey's date"}`;
  if (isReversed(window)) {
    return [`${code} would close on ${day('closed')}, before it opens on ${day('start')}`];
  }
  const { opensAt, closesAt } = window;
  return [dates.start && opensAt, dates.closed && closesAt && closesAt - 1].flatMap((instant) =>
    typeof instant === 'number' && !isWithinReach(context, instant)
      ? `${dayInWords(instant, settings)} is too far from ${periodOf(label)} for students to find the survey`
      : [],
  );
}

/** `modules` are as they will be stored. A code that is the same as another has that one's dates. */
export function deadEnds(context: Context, file: ModulesFile, modules: Modules, ground: Ground) {
  const known = formsOf(ground.questions);
  return [...file.rows.values()].flatMap((entry): Problem[] => {
    const module = modules.get(entry.code);
    const dates = module && !module.sameAs ? dateProblems(context, module, ground.window) : [];
    return [...formProblems(entry, known), ...dates].map((text) => ({ row: entry.row, text }));
  });
}

/** The rows whose "Same as" is none of the `known` codes. */
export function unknownCodes(file: ModulesFile, known: Set<string>): Problem[] {
  const spellingOf = spellingsIn(known, {});
  return [...file.rows.values()].flatMap(({ row, sameAs }) => {
    if (!sameAs || known.has(sameAs)) return [];
    const spelling = spellingOf(sameAs);
    const fault = spelling
      ? `is written "${spelling}" elsewhere`
      : 'has no students, no lecturer and no row here';
    return [{ row, text: `"Same as" is "${sameAs}", which ${fault}` }];
  });
}
