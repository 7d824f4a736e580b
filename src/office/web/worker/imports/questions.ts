import {
  groupBySection,
  isAboutLecturer,
  isComment,
  statementOf,
  type Question,
  type Questionnaire,
} from '../../../../domain/questionnaire';
import { QUESTION_COLUMNS, readQuestionFile } from '../../../core/setup/questions/file';
import { applyQuestions } from '../../../core/setup/questions/apply';
import { planQuestions } from '../../../core/setup/questions/plan';
import { beforeAndAfter, type Importer } from './review';

const answerTo = (question: Question) =>
  [
    isComment(question) ? 'comment' : 'rating',
    isAboutLecturer(question) && 'for each lecturer',
    question.notApplicable && 'offers "Not applicable"',
    question.reversed && 'reversed',
  ]
    .filter(Boolean)
    .join(', ');

/** By fieldname, in the order in which students see the questions. */
function cellsOf({ questions, sections }: Questionnaire): Map<string, string[]> {
  const shown = groupBySection(questions, sections).flatMap(({ section, questions: asked }) => {
    const title = [section.description || section.id, section.caption].filter(Boolean).join(': ');
    return asked.map((question) => ({ question, title }));
  });
  return new Map(
    shown.map(({ question, title }, index) => [
      question.fieldname,
      [String(index + 1), title, statementOf(question), answerTo(question)],
    ]),
  );
}

/** Every question that is new, removed, or in any way different. */
function differences(stored: Questionnaire, next: Questionnaire): string[][] {
  const [before, after] = [cellsOf(stored), cellsOf(next)];
  const removed = [...before].filter(([field]) => !after.has(field));
  return [
    ...removed.map(([field, cells]) => ['removed', field, ...cells]),
    ...[...after].flatMap(([field, cells]) => {
      const was = before.get(field);
      if (!was) return [['new', field, ...cells]];
      if (cells.every((cell, index) => cell === was[index])) return [];
      return [['changed', field, ...cells.map((cell, index) => beforeAndAfter(was[index], cell))]];
    }),
  ];
}

export const questions: Importer = {
  columns: () => QUESTION_COLUMNS,
  // A student may answer a question at any moment, after which it must not change.
  freshFor: 0,
  async review(context, file, { correct }) {
    const next = await readQuestionFile(file);
    const plan = await planQuestions(context, next, correct);
    const rows = differences(plan.before, next);
    const total = (kind: string) => `${rows.filter(([first]) => first === kind).length} ${kind}`;
    return {
      summary: `${plan.size}: ${['new', 'changed', 'removed'].map(total).join(', ')}.`,
      warnings: plan.warnings,
      changes: {
        name: 'changes',
        headings: ['Change', 'Field', 'Place', 'Section', 'Statement', 'Answer'],
        rows,
      },
      async apply(applying) {
        await applyQuestions(applying, plan);
        return [`Imported ${plan.size}.`];
      },
    };
  },
};
