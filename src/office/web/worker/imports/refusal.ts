import { AlreadyAnswered } from '../../../core/setup/questions/plan';
import { RowProblems } from '../../../tables/problems';
import { counted } from '../../../text/words';
import type { TextTable } from './review';
import { advises } from '../../../text/message';
import { forPage } from '../wording';
import { saidBy } from '../../../text/failure';

/** Why a file cannot be imported as it is, and which choices would help. */
export interface Refusal {
  reason: string;
  problems?: TextTable;
  hasSimilarCodes?: boolean;
  hasOtherResults?: boolean;
  /** A column has to be read or ignored. */
  hasDoubtfulColumn?: boolean;
  /** The answered fields whose words the file changes. */
  reworded?: string[];
}

export function refusalOf(error: unknown): Refusal {
  if (error instanceof RowProblems) {
    const { problems } = error;
    const rows = problems.map(({ row, text }) => [String(row), `${forPage(text)}.`]);
    return {
      reason: `The file has ${counted(rows.length, 'problem')}, so nothing can be imported yet. Correct it, and drop it here again.`,
      problems: { name: 'problems', headings: ['Row', 'Problem'], rows },
      hasSimilarCodes: problems.some(({ text }) => advises(text, 'similarCodes')),
    };
  }
  const refused = error instanceof AlreadyAnswered ? error.refused : [];
  const reworded = refused.filter(({ kind }) => kind === 'reworded');
  const said = saidBy(error);
  return {
    reason: forPage(said),
    hasOtherResults: advises(said, 'replaceResults'),
    hasDoubtfulColumn: advises(said, 'chooseOrIgnore'),
    reworded: reworded.map(({ fieldname }) => fieldname),
  };
}
