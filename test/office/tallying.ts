/** Results straight from records, with no database. */
import { parse } from 'csv-parse/sync';
import { DEFAULT_SETTINGS } from '../../src/domain/settings';
import { reportRenderer } from '../../src/office/core/report/page';
import { audienceOf } from '../../src/office/core/results/audience';
import { exportFor } from '../../src/office/core/results/csv';
import { collectResults } from '../../src/office/core/results/results';

export const submitted = (modulecode: string, answers, more = {}) => ({
  modulecode,
  modulename: `About ${modulecode}`,
  submitted: true,
  answers,
  ...more,
});

/** A student for each place in the lists of answers. */
export const studentsOf = (code: string, lists: Record<string, unknown[]>, more = {}) =>
  Object.values(lists)[0].map((_, n) => [
    submitted(
      code,
      Object.fromEntries(Object.entries(lists).map(([field, list]) => [field, list[n]])),
      more,
    ),
  ]);

export const textOf = (page: string) =>
  page.replace(/<style>.*?<\/head>|<[^>]*>/gs, ' ').replace(/\s+/g, ' ');

export async function tallied(questions, students, offerings = {}, more = {}) {
  const questionnaire = {
    questions: questions.map((q) => ({ key: '', id: '', item: '', ...q })),
    sections: [],
  };
  const results = {
    ...(await collectResults(students, questionnaire, 5, new Map(Object.entries(offerings)))),
    settings: DEFAULT_SETTINGS,
    label: 'AY2026/Semester1',
    phase: 'final',
    ...more,
  };
  const csv = (kind, choice = {}, by?) =>
    exportFor(kind, results, audienceOf(results, choice), by).csv;
  const html = (choice = {}) => reportRenderer(results, [])(audienceOf(results, choice));
  return {
    ...{ results, csv, html },
    text: (choice = {}) => textOf(html(choice)),
    /** Some columns of an export, as one text for each row. */
    rows: (columns: string, kind, choice = {}, by?) =>
      parse(csv(kind, choice, by), { bom: true, columns: true }).map((row) =>
        columns
          .split(',')
          .map((column) => row[column])
          .join(),
      ),
  };
}
