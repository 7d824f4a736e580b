import type { Question } from './questionnaire';

/**
 * The latest version of each stored format that this release knows. Readers and rules refuse a later
 * one, which they could misread. A value that states no version has the first.
 */
export const FORMATS = {
  /** `format` in a survey's questionnaire, which speaks for its records too. See `formatOf`. */
  survey: 2,
  /** See `archiveFormatOf`. */
  archive: 2,
  /** One reader's published release, and the note of the figures that were handed out. */
  release: 1,
};

export const isKnownFormat = (kind: keyof typeof FORMATS, stated: unknown): boolean =>
  stated === null ||
  stated === undefined ||
  (typeof stated === 'number' && stated >= 1 && stated <= FORMATS[kind]);

/**
 * The first format that can hold these questions. A page of 3.0.1 reads no format number, and would
 * misread those of format 2. So that format stores every question's words as `statement`, in place
 * of `description`, and such a page finds no question to show.
 */
export const formatOf = (questions: Question[]): number =>
  questions.some(({ options, forms, notApplicableLabel }) => options ?? forms ?? notApplicableLabel)
    ? 2
    : 1;
