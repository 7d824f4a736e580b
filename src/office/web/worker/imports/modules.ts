import { MINUTE } from '../../../../domain/time';
import { cellsOf, MODULE_HEADINGS } from '../../../core/setup/modules/describe';
import { MODULE_COLUMNS, readModulesFile } from '../../../core/setup/modules/file';
import { applyModules, planModules, summarise } from '../../../core/setup/modules/plan';
import { rowsOfModules, type Importer } from './review';

export const modules: Importer = {
  columns: () => MODULE_COLUMNS,
  freshFor: MINUTE,
  async review(context, input, options) {
    const file = await readModulesFile(input, options.allowSimilarCodes);
    const plan = await planModules(context, file, options);
    return {
      summary: summarise(plan),
      warnings: plan.warnings,
      changes: {
        name: 'changes',
        headings: ['Change', 'Module', ...MODULE_HEADINGS],
        rows: rowsOfModules(plan, (module) => cellsOf(module, context.settings)),
      },
      absent: [...plan.before.keys()].filter((code) => !file.rows.has(code)).length,
      async apply(applying) {
        await applyModules(applying, plan);
        return [`Imported ${summarise(plan)}`];
      },
    };
  },
};
