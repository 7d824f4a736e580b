import type { Sheet } from './sheet';
import { type Advice, type Message } from '../text/message';

/** What the user has said about how to read a file. */
export interface Choices {
  /** Of a text file with no byte-order mark. UTF-8 by default. */
  encoding?: string;
  sheet?: string;
  /** Pairs of one of our columns and the file's heading for it. `A+B` joins two with a space. */
  column?: [column: string, heading: string][];
  /** A row is kept if, under each of these headings, it has one of the values given for it. */
  where?: [heading: string, value: string][];
  /** Headings to treat as if the file did not have them. */
  ignore?: string[];
  hiddenRows?: 'include' | 'skip';
}

export interface InputFile {
  /** As messages should name it. Its extension tells a workbook from text. */
  name: string;
  bytes: Uint8Array;
  choices?: Choices;
  /** Keeps the parsed sheets, for a caller that reads the same bytes again with other choices. */
  cache?: Map<string, Promise<Sheet[]>>;
  /** Hears which columns were read, and what was left out. */
  onNote?: (note: Message) => void;
  /** Hears of a column that is not read and may matter. Without it, `onNote` does. */
  onCaution?: (note: Message) => void;
}

/** One column that an import reads. */
export interface Column {
  /** Its headings, the usual one first. Case, spaces and punctuation do not matter. */
  headings: [string, ...string[]];
  /** Headings that stand for it only in a file that has none of `headings`. */
  fallbacks?: string[];
  optional?: true;
  /** It may have translations, headed as in "Statement (de)". The first stands for it if it is required and missing. */
  translatable?: true;
  /** It takes a workbook's dates, as day/month/year. */
  hasDates?: true;
  /** The value for every row of a file that lacks the column. */
  given?: string | undefined;
  /**
   * Whether the cells under another heading could be this column's, so that the user must choose.
   * `texts` has one for each row, which is empty where the cell is.
   */
  resembles?: (heading: string, texts: string[]) => boolean;
  /** Recognises its values, in a list that has only this column and no header. */
  looksLike?: RegExp;
  /** What to try when the file lacks it. */
  hint?: Advice;
}

export type Columns<Name extends string = string> = Record<Name, Column>;

/** What to tell the user of a column that is not read, by its heading's `essence`. */
export type Caution = (heading: string, asWritten: string) => Message | undefined;
