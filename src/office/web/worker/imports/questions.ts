import { groupBySection, statementOf, type Questionnaire } from '../../../../domain/questionnaire';
import { QUESTION_COLUMNS, readQuestionFile } from '../../../core/setup/questions/file';
import { applyQuestions } from '../../../core/setup/questions/apply';
import { planQuestions, type QuestionPlan } from '../../../core/setup/questions/plan';
import { describeAnswer } from '../../../core/setup/questions/questionnaire';
import { applyStart, describeForms, planStart } from '../../../core/setup/start';
import { beforeAndAfter, type Importer } from './review';

/** By fieldname, in the order in which students see the questions. */
function cellsOf(
  { questions, sections }: Questionnaire,
  withForms: boolean,
): Map<string, string[]> {
  const shown = groupBySection(questions, sections).flatMap(({ section, questions: asked }) => {
    const title = [section.description || section.id, section.caption].filter(Boolean).join(': ');
    return asked.map((question) => ({ question, title }));
  });
  return new Map(
    shown.map(({ question, title }, index) => [
      question.fieldname,
      [
        String(index + 1),
        title,
        statementOf(question),
        describeAnswer(question),
        ...(withForms ? [question.forms?.join('; ') ?? 'every module'] : []),
      ],
    ]),
  );
}

/** Every question that is new, removed, or in any way different. */
function differences(stored: Questionnaire, next: Questionnaire, withForms: boolean): string[][] {
  const [before, after] = [cellsOf(stored, withForms), cellsOf(next, withForms)];
  const removed = [...before].filter(([field]) => !after.has(field));
  return [
    ...[...after].flatMap(([field, cells]) => {
      const was = before.get(field);
      if (!was) return [['new', field, ...cells]];
      if (cells.every((cell, index) => cell === was[index])) return [];
      return [['changed', field, ...cells.map((cell, index) => beforeAndAfter(was[index], cell))]];
    }),
    ...removed.map(([field, cells]) => ['removed', field, ...cells]),
  ];
}

function describePlan({ before, size, translations }: QuestionPlan, next: Questionnaire) {
  const withForms = [...before.questions, ...next.questions].some(({ forms }) => forms);
  const rows = differences(before, next, withForms);
  const total = (kind: string) => `${rows.filter(([first]) => first === kind).length} ${kind}`;
  const headings = ['Change', 'Field', 'Place', 'Section', 'Statement', 'Answer'];
  return {
    summary: [
      `${size}: ${['new', 'changed', 'removed'].map(total).join(', ')}.`,
      ...translations,
    ].join(' '),
    changes: { name: 'changes', headings: headings.concat(withForms ? 'Form' : []), rows },
  };
}

export const questions: Importer = {
  columns: () => QUESTION_COLUMNS,
  // A student may answer a question at any moment, after which it must not change.
  freshFor: 0,
  async review(context, file, { correct }) {
    const next = await readQuestionFile(file);
    const plan = await planQuestions(context, next, correct);
    return {
      ...describePlan(plan, next),
      warnings: plan.warnings,
      async apply(applying) {
        await applyQuestions(applying, plan);
        return [`Imported ${plan.size}.`];
      },
    };
  },
};

/** The questions of the survey with this id, and which modules have which forms. It reads no file. */
export const questionsOf = (source: string): Importer => ({
  freshFor: 0,
  async review(context, _, { correct }) {
    const plan = await planStart(context, source, correct);
    const { summary, changes } = describePlan(plan.questions, plan.questionnaire);
    return {
      summary: plan.modules ? `${summary} ${describeForms(plan.modules)}` : summary,
      changes,
      warnings: plan.warnings,
      apply: (applying) => applyStart(applying, plan),
    };
  },
});
