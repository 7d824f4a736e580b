import type { ImportKind } from '../../worker/tasks/imports';

interface Kind {
  /** What its file is called. */
  noun: string;
  contents: string;
  example?: URL;
  /** The label of the choice to remove what the file lacks. */
  prune?: string;
}

export const KINDS: Record<ImportKind, Kind> = {
  questions: {
    noun: 'questions',
    contents: 'CSV or Excel, with a row for each question: its section and its statement.',
    example: new URL('../../../../../examples/questions.csv', import.meta.url),
  },
  enrolments: {
    noun: 'enrolments',
    contents: 'CSV or Excel, with a row for each student and module: e-mail, module code and name.',
    example: new URL('../../../../../examples/enrolments.csv', import.meta.url),
    prune: 'Remove the enrolments that are not in this file',
  },
  teaching: {
    noun: 'teaching',
    contents:
      'CSV or Excel, with a row for each lecturer and module: module code, e-mail and name.',
    example: new URL('../../../../../examples/teaching.csv', import.meta.url),
    prune: 'Remove the lecturers of the modules that are not in this file',
  },
  modules: {
    noun: 'modules',
    contents:
      'CSV or Excel, with a row for each module that differs: its code, and any of Forms, Opens, Closes and Same as.',
    example: new URL('../../../../../examples/university/modules.csv', import.meta.url),
    prune: 'Remove the forms, dates and other details of the modules that are not in this file',
  },
  results: {
    noun: 'results',
    contents:
      "CSV or Excel, with a row for each response: module code, any lecturer's e-mail, and a column for each statement.",
    example: new URL('../../../../../examples/results.csv', import.meta.url),
  },
  backup: {
    noun: 'backup',
    contents:
      'The file “removed-….json” that was saved before they were removed. Newer answers stay.',
  },
};

export const QUESTIONS_WITH_FORMS = new URL(
  '../../../../../examples/university/questions.csv',
  import.meta.url,
);
