import { readFile, stat } from 'node:fs/promises';
import { InvalidArgumentError, Option, type Command } from 'commander';
import type { Choices, InputFile } from '../tables/input';
import { refuseOversized } from '../tables/limits';
import { tidy } from '../text/words';
import { cannot } from './failure';
import type { Office } from './office';

function addPair(text: string, earlier: [string, string][] = []): [string, string][] {
  const [, left, right = ''] = /^([^=]+)=(.*)$/.exec(text) ?? [];
  if (!left) throw new InvalidArgumentError('Write it with an = between its two parts.');
  return [...earlier, [tidy(left), tidy(right)]];
}

export const addText = (text: string, earlier: string[] = []) => [...earlier, text];

/** Adds the options that every import has. Their parsed values are the core's `Choices`. */
export const withFileOptions = (command: Command): Command =>
  command
    .option('--column <name=heading>', 'read a column from this heading (repeatable)', addPair)
    .option('--where <heading=value>', 'keep only rows with this value (repeatable)', addPair)
    .option('--ignore <heading>', 'pay no attention to this column (repeatable)', addText)
    .option('--encoding <name>', 'of a text file that is not Unicode, such as windows-1252')
    .option('--sheet <name>', "the workbook's sheet to read")
    .addOption(
      new Option('--hidden-rows <action>', "what to do with a workbook's hidden rows").choices([
        'include',
        'skip',
      ]),
    )
    .option('--dry-run', 'list the changes and write nothing');

export interface FileOptions extends Choices {
  dryRun?: true;
}

/** A file from the disk, as the core takes it. One that is too large is refused unread. */
export async function readInputFile(
  office: Office,
  typed: string,
  choices: Choices,
): Promise<InputFile> {
  const name = office.path(typed);
  const bytes = await stat(name)
    .then(({ size }) => refuseOversized(size))
    .then(() => readFile(name))
    .catch(cannot('read', name));
  return { name, bytes, choices, onNote: office.terminal.note };
}
