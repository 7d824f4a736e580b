import type { History } from '../history';
import { COMMENTS } from './comments';
import { DEVICES } from './devices';
import { OFFICE } from './office';
import { UNIVERSITY } from './university';

/** Histories that once failed a check, or that seeds seldom reach, each named for what must hold. */
export const REGRESSIONS: Record<string, History> = {
  ...DEVICES,
  ...OFFICE,
  ...COMMENTS,
  ...UNIVERSITY,
};
