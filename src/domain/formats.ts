/**
 * The latest version of each stored format that this release knows. Readers and rules refuse a later
 * one, which they could misread. A value that states no version has the first.
 */
export const FORMATS = {
  /** `format` in a survey's questionnaire, which speaks for its records too. */
  survey: 1,
  archive: 1,
  /** One reader's published release, and the note of the figures that were handed out. */
  release: 1,
};

export const isKnownFormat = (kind: keyof typeof FORMATS, stated: unknown): boolean =>
  stated === null ||
  stated === undefined ||
  (typeof stated === 'number' && stated >= 1 && stated <= FORMATS[kind]);
