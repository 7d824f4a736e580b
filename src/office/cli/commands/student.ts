/** The commands for a student's request to see or erase their data. */
import type { Context } from '../../core/survey/context';
import { eraseStudent, summariseStudent } from '../../core/privacy/erase';
import { exportStudent } from '../../core/privacy/export';
import { withContext } from '../context';
import type { AddCommand, Office } from '../office';
import { checkOutput, writeOutput, type Format } from '../saveOutput';
import type { Terminal } from '../terminal';

const STUDENT_DATA: Format = {
  name: "A student's export",
  extensions: ['.json'],
  signature: /^\{\n {2}"format": "module-survey-student-/,
};

const OWNER_ONLY = 0o600;

async function writeStudent(office: Office, email: string, out: string): Promise<void> {
  await checkOutput(office, out, STUDENT_DATA);
  const json = await withContext(office, (context) => exportStudent(context, email));
  await writeOutput(office, out, json, OWNER_ONLY);
  office.terminal.print(`Wrote ${out}. It names the student beside their answers.`);
}

async function erase({ print, note, confirm }: Terminal, context: Context, typed: string) {
  let summary = await summariseStudent(context, typed);
  const { email, stored } = summary;
  if (stored.length === 0) print(`Nothing is stored about ${email}.`);
  else {
    note([`Stored about ${email}:`, ...stored].join('\n- '));
    if (!(await confirm('Erase all of it for good?'))) throw new Error('Nothing was erased.');
    summary = await eraseStudent(context, email);
    print(`Erased ${email}.`);
  }
  for (const line of summary.remains) print(line);
}

export const addStudentData: AddCommand = (parent, office) => {
  parent
    .command('export-student')
    .description('write all that is stored about one student, in every survey, as JSON')
    .argument('<email>', "the student's address")
    .requiredOption('--out <file>', 'the JSON file to write')
    .action((email: string, { out }: { out: string }) => writeStudent(office, email, out));
  parent
    .command('erase')
    .description('erase all that is stored about one student, in every survey')
    .argument('<email>', "the student's address")
    .action((email: string) =>
      withContext(office, (context) => erase(office.terminal, context, email)),
    );
};
