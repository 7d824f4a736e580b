/** The spec's words for ratings 1 to 5, and the default of the setting `scale`. A stored 0 is a cleared rating. */
export const SCALE = [
  'Strongly Disagree',
  'Disagree',
  'Somewhat Agree',
  'Agree',
  'Strongly Agree',
] as const;

/** The stored answer "Not applicable". It is below 0, so nothing can take it for a rating. */
export const NOT_APPLICABLE = -1;

export const MIN_OPTIONS = 2;
export const MAX_OPTIONS = 11;

export const COMMENT_LIMIT = 5000;

/** A question with no `type` follows the spec: text in this section, else a rating in q1 to q16. */
export const COMMENT_SECTION = 'G';
export const RATING_FIELD = /^q([1-9]|1[0-6])$/;

/** What a record's last write rested on. No fieldname begins with an underscore. */
export const BASIS = '_basis';

/** The present key of each of a record's lecturers whose address has changed, by their old key. */
export const RENAMED = '_renamed';

/** The forms that a record's module asks besides the common questions. */
export const FORMS = '_forms';

/** The dates of a record's module, if it has its own. */
export const DATES = '_dates';

/** The fields of a record that are not answers. */
export const RESERVED_FIELDS = [
  'modulecode',
  'modulename',
  'submitted',
  'updateddate',
  'reopenedAt',
  'lastSubmission',
  'editedAt',
  'commentFor',
  'studentGroups',
  'taughtBy',
  'aboutLecturer',
  BASIS,
  RENAMED,
  FORMS,
  DATES,
];

/** The words of a question or a section in another language. Any may be missing. */
export interface Translation {
  description?: string;
  caption?: string;
  options?: string[];
  notApplicableLabel?: string;
}

export interface Translated {
  /** By BCP 47 tag. They are only shown: answers and results rest on the first language's words. */
  translations?: Record<string, Translation>;
}

/** As it is stored. A question that has none of the optional fields is the spec's. */
export interface Question extends Translated {
  key: string;
  /** The id of its section. */
  section: string;
  id: string;
  item: string;
  description: string;
  fieldname: string;
  type?: 'rating' | 'bipolar' | 'choice' | 'text';
  /** The labels of the answers 1, 2 and so on. A rating with none has the setting `scale`. */
  options?: string[];
  /** The forms that it is in. With none, every module asks it. */
  forms?: string[];
  /** It is asked once for each of the student's lecturers. */
  about?: 'lecturer';
  /** It offers "Not applicable". */
  notApplicable?: true;
  /** The words that are shown in place of "Not applicable". */
  notApplicableLabel?: string;
  /** Its first option is the best, so means of several statements turn it round. Answers are stored as given. */
  reversed?: true;
  /** The language of these words, if the questions file named it. */
  language?: string;
}

export interface Section extends Translated {
  key: string;
  id: string;
  description: string;
  caption: string;
}

export interface Questionnaire {
  questions: Question[];
  sections: Section[];
}

export const isComment = ({ type, section }: Pick<Question, 'type' | 'section'>): boolean =>
  type ? type === 'text' : section === COMMENT_SECTION;

export const isAboutLecturer = ({ about }: Question): boolean => about === 'lecturer';

const RESERVED = new Set(RESERVED_FIELDS);

export const isAnswerField = (name: string): boolean =>
  !RESERVED.has(name) && /^[A-Za-z][\w-]*$/.test(name);

export const statementOf = ({ item, description }: Question): string =>
  item ? `${item}. ${description}` : description;

/** Why a question cannot be asked after `earlier`, or null when it can. */
export function questionProblem(question: Question, earlier: Question[]): string | null {
  const { description, fieldname } = question;
  if (!description) return 'it has no description';
  if (!isAnswerField(fieldname)) return `"${fieldname}" cannot be a fieldname`;
  if (!question.type && !isComment(question) && !RATING_FIELD.test(fieldname)) {
    return `a rating's fieldname is one of q1 to q16, not "${fieldname}"`;
  }
  const { type, options } = question;
  const hasOwnOptions = options !== undefined || type === 'bipolar' || type === 'choice';
  const count = options?.length ?? 0;
  if (hasOwnOptions && (count < MIN_OPTIONS || count > MAX_OPTIONS)) {
    return `it needs ${MIN_OPTIONS} to ${MAX_OPTIONS} options, and has ${count}`;
  }
  if (earlier.some((other) => other.fieldname === fieldname)) {
    return `another question has the fieldname "${fieldname}"`;
  }
  return null;
}

export interface QuestionGroup {
  section: Section;
  questions: Question[];
}

/** Questions under their sections. Those of an unlisted section follow, with no heading. */
export function groupBySection(questions: Question[], sections: Section[]): QuestionGroup[] {
  const ids = new Set([...sections.map(({ id }) => id), ...questions.map((q) => q.section)]);
  return [...ids]
    .map((id) => ({
      section: sections.find((s) => s.id === id) ?? { key: id, id, description: '', caption: '' },
      questions: questions.filter((question) => question.section === id),
    }))
    .filter((group) => group.questions.length > 0);
}
