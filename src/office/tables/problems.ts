import { counted } from '../text/words';
import { type Message, joined, say } from '../text/message';
import { Failure } from '../text/failure';

export interface Problem {
  row: number;
  text: Message;
}

export class RowProblems extends Failure {
  constructor(
    file: string,
    readonly problems: Problem[],
  ) {
    const lines = problems.map(({ row, text }) => say`Row ${row}: ${text}.`);
    lines.push(`${file} has ${counted(problems.length, 'problem')}. Nothing was written.`);
    super(joined(lines, '\n'));
  }
}

/** Throws one error that lists every problem by row, if there are any. */
export function refuseProblems(file: string, problems: Problem[]): void {
  const byRow = problems.toSorted((a, b) => a.row - b.row);
  if (byRow.length > 0) throw new RowProblems(file, byRow);
}
