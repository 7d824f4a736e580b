import { createInterface } from 'node:readline';
import { SECOND } from '../../domain/time';
import type { Message } from '../text/message';
import { forTerminal } from './wording';

export interface Stream {
  write(text: string): unknown;
  isTTY?: boolean;
}

export type Keyboard = NodeJS.ReadableStream & { isTTY?: boolean };

export interface Terminal {
  /** A result, on standard output. */
  print: (line: string) => void;
  /** A warning or a failure, on standard error, so that results can be piped. */
  note: (message: Message) => void;
  /** Silent in a run's first second. Then one changing line on a screen, or a line a second. */
  progress: (line: string) => void;
  /** Gives the line that is typed at a terminal. A script is not asked, and gives null. */
  ask: (question: string) => Promise<string | null>;
  /** Asks a yes-or-no question at a terminal. A script is not asked, and counts as yes. */
  confirm: (question: string) => Promise<boolean>;
}

const ERASE_LINE = '\r\x1b[K';

export function createTerminal(
  stdout: Stream,
  stderr: Stream,
  now: () => number,
  stdin?: Keyboard,
  survey = () => '',
): Terminal {
  let nextProgressAt = now() + SECOND;
  const lineTo = (stream: Stream) => (line: string) => {
    if (stderr.isTTY) stderr.write(ERASE_LINE);
    stream.write(`${line}\n`);
  };
  async function ask(question: string) {
    if (!stdin?.isTTY || !stderr.isTTY) return null;
    stderr.write(`${ERASE_LINE}${question} `);
    const lines = createInterface({ input: stdin });
    const answer = await lines[Symbol.asyncIterator]().next();
    lines.close();
    return answer.done ? '' : answer.value.trim();
  }
  return {
    print: lineTo(stdout),
    note: (message) => lineTo(stderr)(forTerminal(message, survey())),
    ask,
    confirm: async (question) => /^y(es)?$/i.test((await ask(`${question} [y/N]`)) ?? 'yes'),
    progress(line) {
      if (now() < nextProgressAt) return;
      if (!stderr.isTTY) nextProgressAt = now() + SECOND;
      stderr.write(stderr.isTTY ? ERASE_LINE + line : `${line}\n`);
    },
  };
}
