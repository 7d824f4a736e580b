import { MINUTE } from '../../../../domain/time';
import { applyResults } from '../../../core/release/imported/apply';
import { resultsColumns } from '../../../core/release/imported/file';
import { planResults } from '../../../core/release/imported/plan';
import { codesOf } from '../../../core/results/classes';
import { isWithheld, type Findings } from '../../../core/results/findings';
import { questionnaireOf } from '../../../core/survey/questionnaire';
import { formatNumber } from '../../../text/words';
import type { Importer } from './review';

const shown = (findings: Findings) =>
  isWithheld(findings) ? 'none' : formatNumber(findings.ratings.length);

export const results: Importer = {
  columns: async (_, context) => resultsColumns((await questionnaireOf(context)).questions),
  freshFor: MINUTE,
  async review(context, input, options) {
    const plan = await planResults(context, input, options);
    const rows = plan.results.modules.map((module) => [
      `${codesOf(module).join(' / ')} ${module.name}`,
      shown(module.findings),
      module.lecturers.map(({ name, own }) => `${name} (${shown(own)})`).join(', '),
    ]);
    return {
      summary: plan.summary,
      warnings: plan.warnings,
      changes: { name: 'modules', headings: ['Module', 'Responses shown', 'Lecturers'], rows },
      async apply(applying) {
        await applyResults(applying, plan);
        return [
          `Imported ${plan.summary}`,
          'The period is closed, and later reports compare with it.',
        ];
      },
    };
  },
};
