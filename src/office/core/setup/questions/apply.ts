/** Stores a plan's questions, so that no answer ends up under another question than its own. */
import { paths } from '../../../../domain/paths';
import { CHANGED_AT, LONGEST_PAUSE, PAUSED_AT } from '../../../../domain/pause';
import { Refused } from '../../../text/failure';
import { surveyInWords } from '../../../text/words';
import { SERVER_TIME } from '../../database/database';
import { change } from '../../survey/change';
import type { Context } from '../../survey/context';
import { readModuleDetails } from '../../survey/modules';
import { moveCleared, removeRemnants, type Cleared } from './cleared';
import { refuseEmptyForms } from './forms';
import { questionsShown, refuseAnswered, type QuestionPlan } from './plan';

const pathIn = ({ label }: Context, child: string) => `${paths.questionnaire(label)}/${child}`;

/** Pauses the survey. Gives a function that prolongs the pause, and throws if it was broken. */
async function pause(context: Context): Promise<() => Promise<void>> {
  const { database } = context;
  const path = pathIn(context, PAUSED_AT);
  async function begin() {
    await database.update({ [path]: SERVER_TIME });
    return Number(await database.read(path));
  }
  let since = await begin();
  return async () => {
    const isOurs = (await database.read(path)) === since;
    const now = await begin();
    if (!isOurs || now - since > LONGEST_PAUSE) {
      throw new Refused(
        'Answers could arrive while this import was checking for them, because it was interrupted or another ran beside it. Nothing was written. Please import the file again.',
      );
    }
    since = now;
  };
}

async function pauseAndFindCleared(context: Context, plan: QuestionPlan): Promise<Cleared[]> {
  const prolong = await pause(context);
  const cleared = await refuseAnswered(context, plan.losses, prolong);
  await prolong();
  return cleared;
}

async function store(context: Context, plan: QuestionPlan): Promise<void> {
  const { database, label } = context;
  const cleared = plan.losses.length > 0 ? await pauseAndFindCleared(context, plan) : [];
  if (JSON.stringify(await questionsShown(context)) !== JSON.stringify(plan.before)) {
    throw new Refused(
      `The questions of ${surveyInWords(label)} have changed since this file was checked. Nothing was written.`,
    );
  }
  refuseEmptyForms(plan.after.questions, await readModuleDetails(database, label));
  const changedAt = {
    ...((await database.read(pathIn(context, CHANGED_AT))) as object | null),
    ...Object.fromEntries(plan.losses.map(({ fieldname }) => [fieldname, SERVER_TIME])),
  };
  const moves = cleared.flatMap((each) =>
    Object.entries(moveCleared(each, plan.before.questions, plan.after.questions)),
  );
  // Replacing the period's whole questionnaire also ends the pause.
  const own = paths.questionnaire(label);
  await database.update({
    ...plan.changes,
    ...Object.fromEntries(moves),
    [own]: { ...(plan.changes[own] as object), [CHANGED_AT]: changedAt },
  });
  await removeRemnants(database, cleared);
}

export async function applyQuestions(context: Context, plan: QuestionPlan): Promise<void> {
  await change(context, { action: 'importQuestions', entry: `Imported ${plan.size}` }, async () => {
    try {
      await store(context, plan);
    } catch (error) {
      if (error instanceof Refused)
        await context.database.update({ [pathIn(context, PAUSED_AT)]: null });
      throw error;
    }
  });
}
