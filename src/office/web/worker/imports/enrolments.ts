import { MINUTE } from '../../../../domain/time';
import { backupOf } from '../../../core/setup/backup/remove';
import { applyEnrolments } from '../../../core/setup/enrolments/apply';
import { enrolmentColumns, readEnrolments } from '../../../core/setup/enrolments/file';
import { planEnrolments, type Difference, type Plan } from '../../../core/setup/enrolments/plan';
import { countOf, describeStayed, nameOf, summarise } from '../../../core/setup/enrolments/summary';
import { beforeAndAfter, type Importer } from './review';

/** What could be a slip comes first. */
const ORDER: Difference['kind'][] = ['absent', 'renamed', 'regrouped', 'new'];

function toRow({ kind, student, code, answered, before, after }: Difference, plan: Plan) {
  const was = before ?? after;
  return [
    nameOf(kind, plan) + (answered ? ' (has answers)' : ''),
    student,
    code,
    beforeAndAfter(was.name, after.name),
    beforeAndAfter(was.groups.join(', '), after.groups.join(', ')),
  ];
}

export const enrolments: Importer = {
  columns: enrolmentColumns,
  // Reading every record again would double the time, and an old plan still replaces no answer.
  freshFor: MINUTE,
  async review(context, file, options) {
    const students = await readEnrolments(file, context.settings, options);
    const plan = await planEnrolments(context, file.name, students, options);
    const ordered = ORDER.flatMap((kind) => plan.differences.filter((d) => d.kind === kind));
    return {
      summary: `${summarise(plan)}.`,
      warnings: plan.warnings,
      changes: {
        name: 'changes',
        headings: ['Change', 'Student', 'Module', 'Module name', 'Groups'],
        rows: ordered.map((difference) => toRow(difference, plan)),
      },
      absent: countOf('absent', plan),
      backup: await backupOf(context, plan.removals),
      async apply(applying) {
        // `applyImport` has checked that the officer has the backup.
        const stayed = await applyEnrolments(applying, plan, () => Promise.resolve());
        const exceptions = stayed.length > 0 ? [describeStayed(stayed)] : [];
        return [`Imported ${summarise(plan)}.`, ...exceptions];
      },
    };
  },
};
