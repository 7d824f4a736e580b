import { counted } from '../text/words';

export interface Problem {
  row: number;
  text: string;
}

export class RowProblems extends Error {
  constructor(
    file: string,
    readonly problems: Problem[],
  ) {
    const lines = problems.map(({ row, text }) => `Row ${row}: ${text}.`);
    lines.push(`${file} has ${counted(problems.length, 'problem')}. Nothing was written.`);
    super(lines.join('\n'));
  }
}

/** Throws one error that lists every problem by row, if there are any. */
export function refuseProblems(file: string, problems: Problem[]): void {
  const byRow = problems.toSorted((a, b) => a.row - b.row);
  if (byRow.length > 0) throw new RowProblems(file, byRow);
}
