import { readBackup, recordsIn, restoreBackup } from '../../../core/setup/backup';
import { isAnswered } from '../../../core/survey/records';
import { codeOfKey } from '../../../core/survey/moduleCode';
import { counted } from '../../../text/words';
import type { Importer } from './review';

export const backup: Importer = {
  // The review shows only what the file has.
  freshFor: Infinity,
  review({ label }, { name, bytes }) {
    const saved = readBackup(name, bytes);
    const { period, students } = saved;
    const rows = students.flatMap(({ userKey, email, records }) =>
      records.map((r) => [email || userKey, codeOfKey(r.key), isAnswered(r) ? 'yes' : 'no']),
    );
    return Promise.resolve({
      summary: `${counted(recordsIn(students).length, 'enrolment')} of ${counted(students.length, 'student')} to put back.`,
      warnings: period === label ? [] : [`They go back into ${period}, not into ${label}.`],
      changes: { name: 'enrolments', headings: ['Student', 'Module', 'Has answers'], rows },
      apply: (applying) => restoreBackup(applying, saved),
    });
  },
};
