import type { ResultsOptions } from '../../../core/release/imported/plan';
import type { NeededBackup } from '../../../core/setup/backup/remove';
import type { Context } from '../../../core/survey/context';
import type { PlanOptions } from '../../../core/setup/enrolments/stored';
import type { Choices, Columns, InputFile } from '../../../tables/input';
import type { Message } from '../../../text/message';

/** All that an officer can choose about an import. Each is also an option of the command line. */
export interface ImportOptions extends Choices, PlanOptions, ResultsOptions {
  /** The answered fields whose words may be corrected. */
  correct?: string[];
}

export interface TextTable {
  /** What the rows are, in the plural. */
  name: string;
  headings: string[];
  rows: string[][];
}

/** What an import would do, and the way to do it. */
export interface Review {
  summary: string;
  warnings: Message[];
  changes: TextTable;
  /** How many stored things the file lacks. */
  absent?: number;
  /** What the officer must have saved before the import is applied. */
  backup?: NeededBackup | null;
  /** The answered fields that have other words, which the officer may call corrections. */
  reworded?: string[];
  /** Gives what to tell the officer. */
  apply: (context: Context) => Promise<string[]>;
}

export interface Importer {
  /** A backup has none. */
  columns?: (options: ImportOptions, context: Context) => Columns | Promise<Columns>;
  /** How long a review may wait and still be applied without another look at the database. */
  freshFor: number;
  review: (context: Context, file: InputFile, options: ImportOptions) => Promise<Review>;
}

export const beforeAndAfter = (before = '', after = ''): string =>
  before === after ? before : `${before || '(none)'} → ${after || '(none)'}`;

interface PlanByModule<Module> {
  differences: { kind: string; code: string }[];
  before: Map<string, Module>;
  after: Map<string, Module>;
}

/** A row for each module that differs: how, its code, and its cells before and after. */
export const rowsOfModules = <Module>(
  plan: PlanByModule<Module>,
  cellsOf: (module: Module) => string[],
): string[][] =>
  plan.differences.map(({ kind, code }) => {
    const [before = [], after = before] = [plan.before, plan.after].flatMap((modules) => {
      const module = modules.get(code);
      return module ? [cellsOf(module)] : [];
    });
    return [kind, code, ...before.map((cell, index) => beforeAndAfter(cell, after[index]))];
  });
