import { readBackup, recordsIn } from '../../../core/setup/backup/file';
import { applyRestore, planRestore } from '../../../core/setup/backup/restore';
import { isAnswered } from '../../../core/survey/records';
import { counted } from '../../../text/words';
import type { Importer } from './review';
import { codeOfKey } from '../../../../domain/moduleKey';

export const backup: Importer = {
  // The questions may change before the backup is applied.
  freshFor: 0,
  async review(context, { name, bytes }, { correct }) {
    const { label } = context;
    const saved = readBackup(name, bytes);
    const plan = await planRestore(context, saved, correct);
    const { period, students } = saved;
    const rows = students.flatMap(({ userKey, email, records }) =>
      records.map((r) => [email || userKey, codeOfKey(r.key), isAnswered(r) ? 'yes' : 'no']),
    );
    return {
      summary: `${counted(recordsIn(students).length, 'enrolment')} of ${counted(students.length, 'student')} to put back.`,
      warnings: plan.warnings.concat(
        period === label ? [] : `They go back into ${period}, not into ${label}.`,
      ),
      reworded: plan.reworded,
      changes: { name: 'enrolments', headings: ['Student', 'Module', 'Has answers'], rows },
      apply: (applying) => applyRestore(applying, plan),
    };
  },
};
