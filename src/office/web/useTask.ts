import { proxy } from 'comlink';
import { useCallback, useContext, useEffect, useRef, useState } from 'react';
import type { Progress } from '../core/database/database';
import { messageOf } from '../text/failure';
import { ReportFailure } from './parts/UnseenFailures';
import { whileRunning } from './session/runningWork';
import { useSession, useSurvey } from './session/session';
import type { Notice, Tasks } from './worker/worker';

export type TaskName = keyof Tasks;
export type InputOf<Name extends TaskName> =
  Parameters<Tasks[Name]> extends [unknown?, ...infer Input] ? Input : [];
export type ResultOf<Name extends TaskName> = Awaited<ReturnType<Tasks[Name]>>;

export interface TaskState<Result = unknown> {
  status: 'idle' | 'running' | 'done' | 'failed';
  /** That of the last run that succeeded. */
  result?: Result;
  progress?: Progress;
  warnings: string[];
  error?: string;
}

const IDLE = { status: 'idle' as const, warnings: [] };

const withNotice = <Result>(state: TaskState<Result>, notice: Notice): TaskState<Result> => {
  if ('warning' in notice) {
    return { ...state, warnings: [...new Set([...state.warnings, notice.warning])] };
  }
  return state.status === 'running' ? { ...state, ...notice } : state;
};

/** `run` never throws: it gives `{ result }`, or null after a failure. Only the latest run is shown. */
export function useRunner<Name extends TaskName>(name: Name, onFailure?: (error: string) => void) {
  const { worker } = useSession();
  const { label } = useSurvey();
  const [state, setState] = useState<TaskState<ResultOf<Name>>>(IDLE);
  const latest = useRef(0);

  const run = useCallback(
    async (...input: InputOf<Name>) => {
      const id = ++latest.current;
      const update: typeof setState = (next) => {
        if (id === latest.current) setState(next);
      };
      update(({ result }) => ({ status: 'running', result, warnings: [] }));
      const notify = proxy((notice: Notice) => update((now) => withNotice(now, notice)));
      try {
        const result = (await worker.run(name, label, input, notify)) as ResultOf<Name>;
        update(({ warnings }) => ({ status: 'done', result, warnings }));
        return { result };
      } catch (error) {
        update((now) => ({ ...now, status: 'failed', error: messageOf(error) }));
        onFailure?.(messageOf(error));
        return null;
      }
    },
    [worker, name, label, onFailure],
  );
  const reset = useCallback(() => {
    latest.current++;
    setState(IDLE);
  }, []);
  return { ...state, running: state.status === 'running', run, reset };
}

/** A task that the officer starts. It outlasts its page, and nothing ends it without asking. */
export function useTask<Name extends TaskName>(name: Name) {
  const report = useContext(ReportFailure);
  const [page] = useState(location.pathname + location.search);
  const isShown = useRef(true);
  useEffect(() => {
    isShown.current = true;
    return () => void (isShown.current = false);
  }, []);
  const task = useRunner(name, (error) => isShown.current || report({ page, error }));
  const run: typeof task.run = (...input) => whileRunning(task.run(...input));
  return { ...task, run };
}

/** A task that reads what a page shows. It runs at once, and again when its JSON input changes. */
export function useQuery<Name extends TaskName>(name: Name, ...input: InputOf<Name>) {
  const { run, ...state } = useRunner(name);
  const json = JSON.stringify(input);
  const reload = useCallback(() => void run(...(JSON.parse(json) as InputOf<Name>)), [run, json]);
  useEffect(reload, [reload]);
  return { ...state, reload };
}

export type Task<Name extends TaskName> = ReturnType<typeof useTask<Name>>;
export type Query<Name extends TaskName> = ReturnType<typeof useQuery<Name>>;
