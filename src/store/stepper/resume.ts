import type { Entry } from '../../domain/entry';
import type { Question } from '../../domain/questionnaire';
import { gapsIn, type ModuleRecord } from '../../domain/record';

/** The newest answer in these modules, whether the server has it or it is still waiting. */
function lastAnswer(modules: ModuleRecord[], waiting: Entry[]) {
  const stored = modules.flatMap(({ key, answers, editedAt }) =>
    Object.entries(editedAt).map(([field, at = 0]) => ({ module: key, value: answers[field], at })),
  );
  const unsent = waiting
    .filter((entry) => entry.kind === 'answer')
    .filter(({ module }) => modules.some(({ key }) => key === module));
  return [...stored, ...unsent].sort((a, b) => b.at - a.at)[0];
}

/** Which of the unsubmitted modules a returning student should see. None means the Submit step. */
export function moduleToResume(
  open: ModuleRecord[],
  waiting: Entry[],
  statements: Question[],
): string | undefined {
  const last = lastAnswer(open, waiting);
  const reopened = open.find(({ reopenedAt = 0 }) => reopenedAt > (last?.at ?? 0));
  if (reopened) return reopened.key;

  const gaps = (module: ModuleRecord) => gapsIn(statements, module).length;
  const isBegun = (module: ModuleRecord) => gaps(module) < gaps({ ...module, answers: {} });
  const unfinished = open.filter((module) => gaps(module) > 0);
  // Someone who has finished every module that they began, and was not writing a comment, has
  // nothing to go back to. They get the next module, which may be one that was added since.
  const isMidway =
    typeof last?.value === 'string' ||
    unfinished.some((module) => module.key === last?.module || isBegun(module));
  return last && isMidway ? last.module : unfinished[0]?.key;
}
