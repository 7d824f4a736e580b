import type { Middleware, UnknownAction } from '@reduxjs/toolkit';
import { signOutBegan } from '../auth/slice';
import type { RootState } from '../reducer';

const LONGEST = 500;

/** An action, with the state that it met. */
export interface Step {
  before: RootState;
  action: UnknownAction;
}

/** Keeps this tab's last actions in memory, for a problem report. A sign-out forgets them. */
export function recordRecentActions() {
  const steps: Step[] = [];
  const middleware: Middleware<object, RootState> = (store) => (next) => (action) => {
    if (signOutBegan.match(action)) steps.length = 0;
    else steps.push({ before: store.getState(), action: action as UnknownAction });
    if (steps.length > LONGEST) steps.shift();
    return next(action);
  };
  return { steps, middleware };
}
