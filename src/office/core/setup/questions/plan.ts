import { parseField } from '../../../../domain/lecturer';
import { paths } from '../../../../domain/paths';
import type { Question, Questionnaire } from '../../../../domain/questionnaire';
import { nameOf } from '../../../../domain/surveyId';
import { ignoreSkipped } from '../../../../domain/values';
import type { Context } from '../../survey/context';
import { asCounted } from '../../survey/lastSubmission';
import { answeredFields, eachStudent, wellFormed } from '../../survey/records';
import { Failure, Refused } from '../../../text/failure';
import { listed, tidy, surveyInWords } from '../../../text/words';
import { changesOfMeaning, describeChange, sizeOf, type QuestionChange } from './questionnaire';
import { questionnaireOf, readLive, readOwn, tenseOf } from '../../survey/questionnaire';
import type { Tense } from '../../survey/questionnaire';
import { checkImport } from '../checkImport';
import { readModuleDetails } from '../../survey/modules';
import { warnOfForms, type Modules } from '../forms';
import type { Cleared } from './cleared';
import { refuseEmptyForms, warnOfUnasked } from './forms';
import { type Message, joined, say, advice } from '../../../text/message';
import { describeTranslations, warnOfLanguages } from './languages';
import { type StoragePlan, planStorage, liveLabel } from './storage';

export interface QuestionPlan extends StoragePlan {
  differences: QuestionChange[];
  /** Those after which a stored answer would mean something else. */
  losses: QuestionChange[];
  /** What the period's students have been shown. */
  before: Questionnaire;
  /** What they will be shown. */
  after: Questionnaire;
  /** How the translations change, which never changes what an answer means. */
  translations: string[];
  warnings: Message[];
  /** "17 questions in 7 sections" */
  size: string;
}

export class AlreadyAnswered extends Refused {
  constructor(
    label: string,
    readonly refused: QuestionChange[],
  ) {
    const reason = `These are already answered in ${surveyInWords(label)}, so they must stay as they are.`;
    const reworded = refused.find(({ kind }) => kind === 'reworded');
    const hint = reworded ? [advice('correctField', reworded.fieldname)] : [];
    super(
      joined([...refused.map(describeChange), `${reason} Nothing was written.`, ...hint], '\n'),
    );
  }
}

const STUDENTS_PER_STRETCH = 2000;

/**
 * Throws if one of the fields has an answer. Those that are not yet submitted count too: their
 * students will not read the question again. Gives the places where one was given and then cleared.
 */
export async function refuseAnswered(
  context: Context,
  losses: QuestionChange[],
  afterEachStretch?: () => Promise<void>,
): Promise<Cleared[]> {
  if (losses.length === 0) return [];
  const isLost = (field: string) =>
    losses.some(({ fieldname }) => fieldname === parseField(field).fieldname);
  const answered = new Set<string>();
  const cleared = [];
  let students = 0;
  for await (const { userKey, records } of eachStudent(context)) {
    for (const field of wellFormed([...records, ...records.map(asCounted)]).flatMap(answeredFields))
      answered.add(parseField(field).fieldname);
    for (const record of wellFormed(records)) {
      const path = paths.record(context.label, userKey, record.key);
      const fields = Object.keys(record.answers).filter(
        (field) => isLost(field) && !answeredFields(record).includes(field),
      );
      if (fields.length > 0) cleared.push({ path, record, fields });
    }
    if (++students % STUDENTS_PER_STRETCH === 0) await afterEachStretch?.();
  }
  const refused = losses.filter(({ fieldname }) => answered.has(fieldname));
  if (refused.length > 0) throw new AlreadyAnswered(context.label, refused);
  return cleared;
}

/** A row that has slipped up or down the file gives a field the words of its neighbour. */
function refuseFalseCorrections(corrected: string[], before: Question[], after: Question[]): void {
  for (const fieldname of corrected) {
    const question = after.find((other) => other.fieldname === fieldname);
    if (!question)
      throw new Failure(
        say`${advice('correction')} names ${fieldname}, which is no fieldname of the file.`,
      );
    const owners = before
      .filter(({ description }) => tidy(description) === question.description)
      .map((q) => q.fieldname);
    if (owners.length === 0 || owners.includes(fieldname)) continue;
    throw new Error(
      `${fieldname} would get the words of ${listed(owners)}, which is no correction. Nothing was written.`,
    );
  }
}

/** The questionnaire that the period's students have been answering. */
async function shownIn(context: Context, tense: Tense, live: Questionnaire) {
  const own = await readOwn(context.database, context.label, ignoreSkipped);
  const isLive = tense === 'current' && !nameOf(context.label) && live.questions.length > 0;
  return own ?? (isLive ? live : questionnaireOf(context));
}

export async function questionsShown(context: Context): Promise<Questionnaire> {
  const tense = tenseOf(context.label, await liveLabel(context));
  return shownIn(context, tense, await readLive(context.database, ignoreSkipped));
}

/**
 * What storing `next` would change. Throws if it would change the meaning of an answer. The fields
 * in `corrected` may be reworded all the same. `coming` are modules that will be stored with it.
 */
export async function planQuestions(
  context: Context,
  next: Questionnaire,
  corrected: string[] = [],
  coming?: Modules,
): Promise<QuestionPlan> {
  await checkImport(context, 'importQuestions');
  const current = await liveLabel(context);
  const tense = tenseOf(context.label, current);
  const live = await readLive(context.database, (problem) =>
    context.onWarning(`Skipped ${problem}.`),
  );
  const before = await shownIn(context, tense, live);
  const differences = changesOfMeaning(before.questions, next.questions, context.settings.scale);
  refuseFalseCorrections(corrected, before.questions, next.questions);
  const isHarmless = ({ kind, fieldname }: QuestionChange) =>
    kind === 'new' || (kind === 'reworded' && corrected.includes(fieldname));
  const losses = differences.filter((change) => !isHarmless(change));
  const modules = coming ?? (await readModuleDetails(context.database, context.label));
  refuseEmptyForms(next.questions, modules);
  await refuseAnswered(context, losses);
  const storage = await planStorage(context, live, next, current);
  const whenShown = {
    past: [`${surveyInWords(context.label)} is over, so this affects only its results.`],
    current: [],
    future: [`Students do not see these until the survey of ${surveyInWords(context.label)}.`],
  }[tense];
  const warnings = [
    ...whenShown,
    ...warnOfLanguages(next, context.settings.languages),
    ...warnOfForms(next.questions, modules),
    ...(await warnOfUnasked(context, modules, before.questions, next.questions)),
  ];
  const translations = describeTranslations(before, next);
  return {
    ...storage,
    differences,
    translations,
    losses,
    before,
    after: next,
    warnings,
    size: sizeOf(next),
  };
}
