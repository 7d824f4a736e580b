import { isObject } from '../../domain/values';

export const messageOf = (error: unknown): string =>
  isObject(error) && typeof error.message === 'string' ? error.message : String(error);

/** The work was not done, and nothing of it was written. */
export class Refused extends Error {}
