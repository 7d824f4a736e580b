import type { Settings } from '../../../domain/settings';
import type { Database, Progress } from '../database/database';
import type { Message } from '../../text/message';

/** All that the core gets from its front end. The core returns data and prints nothing. */
export interface Context {
  database: Database;
  settings: Settings;
  /** The id of the survey to work on. A period's main survey has its label, as in `AY2026/Semester1`. */
  label: string;
  now: number;
  /** Whom the log names for a change. Without one, nothing is logged. */
  actor?: string;
  /** By survey, the last pass over its records. A front end gives one that outlasts a single task. */
  cache?: Map<string, { key: string; value: Promise<unknown> }>;
  onProgress: (progress: Progress) => void;
  /** Something that the user should know, and that does not stop the work. */
  onWarning: (message: Message) => void;
}
