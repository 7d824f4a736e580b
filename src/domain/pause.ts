/**
 * An import that gives a fieldname to another question must be sure that no answer is stored under
 * it. So it pauses the survey while it looks, by writing the server's time to `PAUSED_AT` below the
 * period's questionnaire. A pause ends by itself, in case the import is cut off.
 */
import { MINUTE } from './time';

export const PAUSED_AT = 'pausedAt';
export const LONGEST_PAUSE = 5 * MINUTE;

/** `{fieldname}` below this is when that field last changed its question. */
export const CHANGED_AT = 'changedAt';
