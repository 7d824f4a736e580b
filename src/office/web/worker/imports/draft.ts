import { isSameValue } from '../../../core/database/database';
import { backupLines, backupName } from '../../../core/setup/backup/file';
import type { Context } from '../../../core/survey/context';
import type { InputFile } from '../../../tables/input';
import { inspectFile, valuesUnder } from '../../../tables/inspect';
import { DatabaseError } from '../connect';
import { refusalOf, type Refusal } from './refusal';
import type { Importer, ImportOptions, Review } from './review';
import type { Message } from '../../../text/message';
import { forPage } from '../wording';

const OUTDATED =
  'The survey has changed since you were shown this import, so nothing was written. Check it again.';

/** All that the officer was shown, or given to save. */
const asSeen = ({ summary, changes, backup, reworded }: Review) => [
  summary,
  changes,
  backup,
  reworded,
];

/** A file that the officer has dropped, with the review of it under their latest choices. */
export class Draft {
  private review?: Review;
  private refusal?: Refusal;
  private reviewedAt = 0;
  private isBackedUp = false;
  /** Numbers the reviews. Only the latest is kept, whichever ends first. */
  private version = 0;
  private options: ImportOptions = {};

  constructor(
    private readonly importer: Importer,
    private readonly file: InputFile,
  ) {}

  private input = (choices: ImportOptions): InputFile => ({ ...this.file, choices });

  async inspect(context: Context, options: ImportOptions) {
    const columns = await this.importer.columns?.(options, context);
    return columns && inspectFile(this.input(options), columns);
  }

  async valuesUnder(context: Context, options: ImportOptions, heading: string): Promise<string[]> {
    const columns = (await this.importer.columns?.(options, context)) ?? {};
    return valuesUnder(this.input(options), columns, heading);
  }

  /** Of the choices that were made for another file, those whose headings this one has too. */
  async fitting(
    context: Context,
    { column = [], where = [], ignore = [] }: ImportOptions,
  ): Promise<ImportOptions> {
    const { headings = [] } = (await this.inspect(context, { column })) ?? {};
    const has = (heading: string) => headings.includes(heading);
    return {
      column: column.filter(([, heading]) => has(heading) || heading.split('+').every(has)),
      where: where.filter(([heading]) => has(heading)),
      ignore: ignore.filter(has),
    };
  }

  /** Gives what the page draws, which is all but the rows and the plan. */
  async check(context: Context, options: ImportOptions) {
    const version = ++this.version;
    this.options = options;
    this.review = this.refusal = undefined;
    this.isBackedUp = false;
    const stopIfReplaced = () => {
      if (version !== this.version) throw new Error('The choices have changed.');
    };
    const onProgress: Context['onProgress'] = (progress) => {
      stopIfReplaced();
      context.onProgress(progress);
    };
    const notes: string[] = [];
    /** Columns that are not read, and look as if they should be. */
    const cautions: string[] = [];
    const file = {
      ...this.input(options),
      onNote: (note: Message) => notes.push(forPage(note)),
      onCaution: (note: Message) => cautions.push(forPage(note)),
    };
    try {
      const review = await this.importer.review({ ...context, onProgress }, file, options);
      stopIfReplaced();
      this.review = review;
      this.reviewedAt = Date.now();
      const { summary, warnings, absent = 0, backup, reworded } = review;
      const plan = {
        summary,
        warnings: warnings.map(forPage),
        absent,
        reworded,
        answered: backup?.answered,
      };
      return { version, notes, cautions, plan };
    } catch (error) {
      stopIfReplaced();
      if (error instanceof DatabaseError) throw error;
      this.refusal = refusalOf(error);
      return { version, notes, cautions, refusal: { ...this.refusal, problems: undefined } };
    }
  }

  /** The changes, or else the problems. */
  table = () => this.review?.changes ?? this.refusal?.problems;

  backupFile(now: number) {
    this.isBackedUp = true;
    const backup = this.review?.backup?.backup;
    return { name: backupName(now), content: new Blob(backup ? [...backupLines(backup)] : []) };
  }

  /** Applies the review that the officer saw, or nothing. */
  async apply(context: Context, version: number): Promise<string[]> {
    const { importer, review, options } = this;
    if (!review || version !== this.version) throw new Error(OUTDATED);
    if (review.backup && !this.isBackedUp) throw new Error('Download the backup first.');
    const isFresh = Date.now() - this.reviewedAt < importer.freshFor;
    const latest = isFresh ? review : await importer.review(context, this.input(options), options);
    if (!isFresh && !isSameValue(asSeen(latest), asSeen(review))) throw new Error(OUTDATED);
    return latest.apply(context);
  }
}
