import { ACTIONS, type Action } from '../../../core/survey/actions';
import type { Context } from '../../../core/survey/context';
import { readState, whyNot } from '../../../core/survey/state';
import { describeUnfinished } from '../../../core/survey/reasons';

/** The survey's state as a page shows it, with the reasons in words. It reads no record. */
export async function describeState(context: Context) {
  const state = await readState(context);
  const actions = Object.keys(ACTIONS) as Action[];
  const reasons = actions.map((action) => [action, whyNot(context, state, action)]);
  return {
    ...state,
    whyNot: Object.fromEntries(reasons) as Record<Action, string | null>,
    unfinished: state.unfinished.map((change) => describeUnfinished(context, change)),
  };
}
