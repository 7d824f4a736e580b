import { MINUTE } from '../../../../domain/time';
import { readTeachingFile, TEACHING_COLUMNS } from '../../../core/setup/teaching/file';
import { applyTeaching, planTeaching, summarise } from '../../../core/setup/teaching/plan';
import { headsOf, type ModuleLecturer, type ModuleTeaching } from '../../../core/survey/teaching';
import { byText } from '../../../text/words';
import { rowsOfModules, type Importer } from './review';

const describe = ({ name, email, groups }: ModuleLecturer) =>
  `${name} (${[email, ...groups].join(', ')})`;

const cellsOf = ({ lecturers, department, ...module }: ModuleTeaching) => [
  lecturers.map(describe).sort(byText).join('; '),
  department,
  headsOf(module).join('; '),
];

export const teaching: Importer = {
  columns: () => TEACHING_COLUMNS,
  freshFor: MINUTE,
  async review(context, input, options) {
    const file = await readTeachingFile(input, options.allowSimilarCodes);
    const plan = await planTeaching(context, file, options);
    return {
      summary: summarise(plan),
      warnings: plan.warnings,
      changes: {
        name: 'changes',
        headings: ['Change', 'Module', 'Lecturers', 'Department', 'Head'],
        rows: rowsOfModules(plan, cellsOf),
      },
      absent: [...plan.before.keys()].filter((code) => !file.teaching.has(code)).length,
      async apply(applying) {
        await applyTeaching(applying, plan);
        return [`Imported ${summarise(plan)}`];
      },
    };
  },
};
