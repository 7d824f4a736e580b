import { Option } from 'commander';
import type { Context } from '../core/survey/context';
import { readOutgoing, type Outgoing } from '../core/release/files';
import { readTiming } from '../core/survey/timing';
import { describeWindow } from '../core/survey/window';
import { counted } from '../text/words';
import type { Terminal } from './terminal';

export const allowOpenOption = () =>
  new Option('--allow-open', 'give results although answers can still arrive');

export const departmentOption = () =>
  new Option('--department <name>', "only this department's modules and lecturers");

export const lecturerOption = () =>
  new Option('--lecturer <email>', 'only what this lecturer may see').conflicts('department');

const RISK = 'comparing two of them can show what one student answered';

/** The period's results, for `export` and `report`, if the user accepts that they can change. */
export async function resultsFor(
  { note, confirm }: Terminal,
  context: Context,
  allowOpen: boolean,
): Promise<Outgoing> {
  const { settings } = context;
  const timing = await readTiming(context);
  if (['undated', 'waiting', 'open'].includes(timing.phase) && !allowOpen) {
    const state = describeWindow(context, timing.window);
    throw new Error(`${state}\nResults before the close need --allow-open, because ${RISK}.`);
  }
  if (timing.phase === 'grace' || timing.phase === 'extension') {
    const grace = counted(settings.graceHours, 'hour');
    note(
      timing.phase === 'grace'
        ? `Answers given offline can still arrive for ${grace} after the close.`
        : `A student who was given more time can send answers until ${grace} after their own last day.`,
    );
    note(`Results made until then are provisional, and ${RISK}.`);
    if (!allowOpen && !(await confirm('Make provisional results?'))) {
      throw new Error('Nothing was written.');
    }
  }
  return readOutgoing(context, timing);
}
