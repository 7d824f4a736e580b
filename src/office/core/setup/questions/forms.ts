/** What new questions mean for the forms that the modules already have. */
import type { Question } from '../../../../domain/questionnaire';
import { Refused } from '../../../text/failure';
import { advice, say } from '../../../text/message';
import { listed } from '../../../text/words';
import type { Context } from '../../survey/context';
import { eachStudent } from '../../survey/records';
import { emptyForms, type Modules } from '../forms';
import { readAssignment } from '../teaching/assign';
import { UnaskedAnswers } from '../unasked';

export function refuseEmptyForms(questions: Question[], modules: Modules): void {
  const empty = emptyForms(questions, modules);
  if (empty.length === 0) return;
  throw new Refused(
    say`Modules have forms that none of these questions is in: ${listed(empty)}. Keep a question in each, or first take the form from its modules ${advice('importModules')}. Nothing was written.`,
  );
}

/** Warns of the answers to questions that leave their module's forms. */
export async function warnOfUnasked(
  context: Context,
  modules: Modules,
  before: Question[],
  after: Question[],
): Promise<string[]> {
  const staying = before.filter(({ fieldname }) => after.some((q) => q.fieldname === fieldname));
  const unasked = new UnaskedAnswers(
    { questions: staying, modules },
    { questions: after, modules },
  );
  // The empty code stands for the modules that have no form.
  if (['', ...modules.keys()].every((code) => unasked.droppedBy(code).length === 0)) return [];
  for await (const { records } of eachStudent(context)) {
    for (const record of records) unasked.add(readAssignment(record).code, record);
  }
  return unasked.warnings();
}
