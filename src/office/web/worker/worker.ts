/**
 * The office core runs in this worker, so that reading 20,000 students never holds up the page.
 * Whatever it has read is in memory only, and goes with the page at sign-out.
 */
import { expose } from 'comlink';
import type { Settings } from '../../../domain/settings';
import type { Context } from '../../core/survey/context';
import type { Database, Progress } from '../../core/database/database';
import { serverNow } from './clock';
import { connect, type GetToken } from './connect';
import * as tasks from './tasks';
import { forPage } from './wording';
import { saidBy } from '../../text/failure';

export type Tasks = typeof tasks;

/** What a task tells the page while it runs. */
export type Notice = { progress: Progress } | { warning: string };

const PROGRESS_INTERVAL = 100;

let session: { settings: Settings; database: Database; actor: string; cache: Context['cache'] };

const api = {
  start(settings: Settings, actor: string, getToken: GetToken): void {
    session = { settings, actor, database: connect(settings, getToken), cache: new Map() };
  },

  async run(name: keyof Tasks, label: string, input: unknown[], notify: (notice: Notice) => void) {
    let nextProgressAt = 0;
    const context: Context = {
      ...session,
      label,
      now: serverNow(),
      onWarning: (warning) => notify({ warning: forPage(warning) }),
      onProgress(progress) {
        if (performance.now() < nextProgressAt) return;
        nextProgressAt = performance.now() + PROGRESS_INTERVAL;
        notify({ progress });
      },
    };
    const task = tasks[name] as (context: Context, ...input: unknown[]) => unknown;
    try {
      return await task(context, ...input);
    } catch (cause) {
      throw new Error(forPage(saidBy(cause)), { cause });
    }
  },
};

export type WorkerApi = typeof api;

expose(api);
