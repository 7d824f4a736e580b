import { Option } from 'commander';
import type { Context } from '../core/survey/context';
import { readOutgoing, type Outgoing } from '../core/release/files';
import { describeWaiting } from '../core/release/finished';
import { readState } from '../core/survey/state';
import { phasesOf, type Timing } from '../core/survey/timing';
import { describeTiming } from '../core/survey/window';
import { counted } from '../text/words';
import type { Terminal } from './terminal';

export const allowOpenOption = () =>
  new Option('--allow-open', 'give results although answers can still arrive');

export const departmentOption = () =>
  new Option('--department <name>', "only this department's modules and lecturers");

export const lecturerOption = () =>
  new Option('--lecturer <email>', 'only what this lecturer may see').conflicts('department');

const RISK = 'comparing two of them can show what one student answered';

async function acceptProvisional(
  { note, confirm }: Terminal,
  context: Context,
  timing: Timing,
  allowOpen: boolean,
) {
  if (['undated', 'waiting', 'open'].includes(timing.phase) && !allowOpen) {
    const state = describeTiming(context, timing);
    throw new Error(`${state}\nResults before the close need --allow-open, because ${RISK}.`);
  }
  if (timing.phase === 'grace' || timing.phase === 'extension') {
    const grace = counted(context.settings.graceHours, 'hour');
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
}

/**
 * The survey's results, for `export` and `report`: those of the finished modules, or all of them if
 * the user accepts that they can change.
 */
export async function resultsFor(
  terminal: Terminal,
  context: Context,
  allowOpen: boolean,
): Promise<Outgoing> {
  const timing = await readState(context);
  const mayBeFinal = !allowOpen && [timing.phase, ...phasesOf(timing)].includes('final');
  const outgoing = mayBeFinal ? await readOutgoing(context) : undefined;
  if (outgoing?.results.phase === 'final') {
    const waiting = describeWaiting(context, outgoing.results);
    if (waiting) terminal.note(waiting);
    return outgoing;
  }
  await acceptProvisional(terminal, context, timing, allowOpen);
  return outgoing ?? readOutgoing(context, { provisional: true });
}
