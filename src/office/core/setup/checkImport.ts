import type { Action } from '../survey/actions';
import type { Context } from '../survey/context';
import { requireAllowed } from '../survey/state';

/** The first step of a plan. It throws if the survey takes no import, and warns if it is published. */
export async function checkImport(context: Context, action: Action): Promise<void> {
  const { publication } = await requireAllowed(context, action);
  if (publication === 'unpublished') return;
  context.onWarning(
    `The results of ${context.label} have been published. An import does not alter those reports, and new ones may differ from them.`,
  );
}
