import { nameOf } from '../../../domain/surveyId';
import { advice, say } from '../../text/message';
import { surveyInWords } from '../../text/words';
import type { Action } from '../survey/actions';
import { readClosing } from '../survey/closing';
import type { Context } from '../survey/context';
import { surveysOf } from '../survey/labels';
import { requireAllowed } from '../survey/state';

/** What a further survey took from the main one when it was added. */
const TAKEN: Partial<Record<Action, string>> = {
  importEnrolments: 'enrolments',
  restore: 'enrolments',
  importTeaching: 'lecturers',
  importModules: 'cross-listings and faculties',
};

async function warnOfOtherSurveys(context: Context, action: Action): Promise<void> {
  const { database, label, onWarning } = context;
  const taken = TAKEN[action];
  if (!taken || nameOf(label)) return;
  const [, ...others] = await surveysOf(database, label);
  for (const { id, name, title } of others) {
    if (await readClosing({ database, label: id })) continue;
    onWarning(
      say`This changes only the main survey, not "${title}". ${advice('addSurveyAgain', name)} to give it the new ${taken}.`,
    );
  }
}

/** The first step of a plan. It throws if the survey takes no import, and says what one leaves as it is. */
export async function checkImport(context: Context, action: Action): Promise<void> {
  const { publication } = await requireAllowed(context, action);
  await warnOfOtherSurveys(context, action);
  if (publication === 'unpublished') return;
  context.onWarning(
    `The results of ${surveyInWords(context.label)} have been published. An import does not alter those reports, and new ones may differ from them.`,
  );
}
