import type { Run } from './run';
import type { Page } from './world/page';
import type { Happening } from './world/world';

const WIDTH = 170;

function lineOf({ time, where, what }: Happening) {
  const text =
    typeof what === 'string' ? what : `  ${what.type} ${JSON.stringify(what.payload) ?? ''}`;
  const line = `${(time / 1000).toFixed(3).padStart(8)}  ${where.padEnd(8)} ${text}`.trimEnd();
  return line.length > WIDTH ? `${line.slice(0, WIDTH - 1)}…` : line;
}

/** For people: steps, actions and the server's verdicts, by the second. */
export const timelineOf = ({ world, violation }: Run) =>
  [...world.happenings.map(lineOf), violation?.message ?? 'Every check passed.'].join('\n');

/** For comparing: the same in full, one line of JSON each. */
export const actionLogOf = ({ world }: Run) =>
  world.happenings.map((happening) => JSON.stringify(happening)).join('\n');

/** What Redux DevTools' Import button reads: a page load's actions, as JSON within JSON. */
export const devToolsFileOf = ({ actions }: Page) =>
  JSON.stringify({ payload: JSON.stringify(actions) });
