import { findReply, listReplies, withdrawReply } from '../../core/release/summaries/office';
import { countReplies, describeReply, type ReplyRow } from '../../core/release/summaries/reply';
import type { Context } from '../../core/survey/context';
import { formatNumber, surveyInWords, tidy } from '../../text/words';
import { withContext } from '../context';
import type { AddCommand } from '../office';
import type { Terminal } from '../terminal';

/** A reply is on one line, without the control characters that a terminal would obey. */
const linesOf = (row: ReplyRow) =>
  `${row.code}, ${row.email}: ${describeReply(row)}` +
  (row.sent ? `\n  ${tidy(row.sent.text)}` : '');

async function list({ print }: Terminal, context: Context): Promise<void> {
  const survey = surveyInWords(context.label);
  const rows = await listReplies(context);
  for (const row of rows) print(linesOf(row));
  const { replied, asked } = countReplies(rows);
  if (!context.settings.summaries) {
    print('The setting "summaries" is off, so students see no summary or reply.');
  } else if (asked === 0) print(`${survey} has no published summary for a lecturer to reply to.`);
  else print(`${survey} has ${formatNumber(replied)} of ${formatNumber(asked)} replies.`);
}

async function withdraw(terminal: Terminal, context: Context, code: string, email: string) {
  const row = await findReply(context, code, email);
  terminal.note(linesOf(row));
  if (!(await terminal.confirm('Delete it for good?'))) throw new Error('Nothing was changed.');
  await withdrawReply(context, row);
  terminal.print(`Withdrew the reply on ${row.code}. ${row.lecturer} is told so at /results.`);
}

export const addReplies: AddCommand = (parent, office) => {
  parent
    .command('replies')
    .description("list lecturers' replies to their students, or withdraw one")
    .action(() => withContext(office, (context) => list(office.terminal, context)))
    .command('withdraw')
    .description('delete a reply; its lecturer is told, and may write another')
    .argument('<module>', "the module's code")
    .argument('<email>', "the lecturer's address")
    .action((code: string, email: string) =>
      withContext(office, (context) => withdraw(office.terminal, context, code, email)),
    );
};
