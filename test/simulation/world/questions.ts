import { lecturerField, parseField } from '../../../src/domain/lecturer';
import { SCALE, type Question } from '../../../src/domain/questionnaire';

export const RATINGS = ['q1', 'q2'];
export const COMMENT = 'q17';
/** Text in a field in which the spec has a rating. */
export const SECOND_COMMENT = 'q3';

export const LECTURER = 'li,na@college,example';
export const SECOND_LECTURER = 'raj,rao@college,example';
export const LECTURER_RATING = lecturerField(LECTURER, 'q18');
export const LECTURER_COMMENT = lecturerField(LECTURER, 'q19');

/** Each module's own form, and the field in which that asks its choice. */
export const FORM_OF: Record<string, string> = { ART101: 'lab', BIO202: 'placement' };
export const FORM_CHOICE: Record<string, string> = { ART101: 'q5', BIO202: 'q6' };
export const FORM_COMMENT = 'q7';
export const EXTRA_FORM = 'online';

export type StoredQuestion = Omit<Question, 'key' | 'id' | 'item'>;

/** No module is asked the same thing twice, so the checks know a question by its words and options. */
const question = (fieldname: string, description: string, kind: Partial<StoredQuestion> = {}) => ({
  section: 'A',
  description,
  fieldname,
  ...kind,
});

/** The spec's kind of list, which every period shares. */
export const SHARED_QUESTIONS: StoredQuestion[] = [
  question('q1', 'It was clear'),
  question('q2', 'It was useful'),
  question(COMMENT, 'Any comments', { section: 'G' }),
];

/** A questionnaire of its own, on the spec's scale. */
export const OWN_QUESTIONS: StoredQuestion[] = [
  question('q1', 'It was clear', { type: 'rating', notApplicable: true }),
  question('q2', 'It was useful', { type: 'rating', notApplicable: true }),
  question(SECOND_COMMENT, 'What to keep', { type: 'text' }),
  question(COMMENT, 'Any comments', { type: 'text' }),
  question('q18', 'They explained well', {
    type: 'rating',
    about: 'lecturer',
    notApplicable: true,
  }),
  question('q19', 'Advice for them', { type: 'text', about: 'lecturer' }),
];

const ELEVEN_POINTS = Array.from({ length: 11 }, (_, points) => `${points} of 10`);
const attended = (form: string): Partial<StoredQuestion> => ({
  type: 'choice',
  options: ['Always', 'Often', 'Never'],
  forms: [form],
});

/** A questionnaire with every type of question, and with forms. Two of those share a question's words. */
export const QUESTIONS_IN_FORMS: StoredQuestion[] = [
  question('q1', 'It was clear', {
    type: 'rating',
    options: ELEVEN_POINTS,
    notApplicable: true,
    notApplicableLabel: 'I was not there',
  }),
  question('q2', 'The pace', { type: 'bipolar', options: ['Too slow', 'Right', 'Too fast'] }),
  question(COMMENT, 'Any comments', { type: 'text' }),
  question(FORM_CHOICE.ART101!, 'I attended', attended(FORM_OF.ART101!)),
  question(FORM_CHOICE.BIO202!, 'I attended', attended(FORM_OF.BIO202!)),
  question(FORM_COMMENT, 'On the practical work', { type: 'text', forms: Object.values(FORM_OF) }),
  question('q8', 'The videos helped', { type: 'rating', forms: [EXTRA_FORM] }),
  question('q18', 'They explained', {
    type: 'rating',
    about: 'lecturer',
    options: ['Badly', 'Fairly', 'Well', 'Very well'],
  }),
];

/** Moves questions to other fieldnames. Null leaves one out. */
const moved = (questions: StoredQuestion[], to: Record<string, string | null>) =>
  questions.flatMap((question) => {
    const { [question.fieldname]: fieldname = question.fieldname } = to;
    return fieldname === null ? [] : { ...question, fieldname };
  });

type Edit = (list: StoredQuestion[]) => StoredQuestion[];

/** What the office may make of the list with which a survey began. */
const NEW_WORDS = {
  original: (list) => list,
  withoutFirst: (list) => moved(list, { q1: null, q2: 'q1' }),
  swapped: (list) => moved(list, { q1: 'q2', q2: 'q1' }),
  reworded: (list) =>
    list.map((q) => (q.fieldname === 'q2' ? q : { ...q, description: `${q.description}, really` })),
  commentMoved: (list) => [
    ...moved(list, { [COMMENT]: 'q20' }),
    question(COMMENT, 'What to change', { type: 'text' }),
  ],
  oneMore: (list) => [...list, question('q4', 'It was fair', { type: 'rating' })],
} satisfies Record<string, Edit>;

const withOptions = (list: StoredQuestion[], edit: (options: string[]) => object) =>
  list.map((q) =>
    q.type === 'text' || q.section === 'G' ? q : { ...q, ...edit([...(q.options ?? SCALE)]) },
  );

/** These keep every question's words. */
const NEW_OPTIONS_OR_FORMS = {
  optionsReversed: (list) => withOptions(list, (options) => ({ options: options.reverse() })),
  optionPutFirst: (list) =>
    withOptions(list, (options) => ({ options: ['None', ...options].slice(0, 11) })),
  retyped: (list) => withOptions(list, (options) => ({ options, type: 'choice' })),
  firstInForm: (list) =>
    list.map((q) => (q.fieldname === 'q1' ? { ...q, forms: [FORM_OF.BIO202!] } : q)),
  formMoved: (list) => moved(list, { [FORM_CHOICE.ART101!]: 'q9' }),
} satisfies Record<string, Edit>;

export const EDITIONS = { ...NEW_WORDS, ...NEW_OPTIONS_OR_FORMS };
export type Edition = keyof typeof EDITIONS;
export const COLLEGE_EDITIONS = Object.keys(NEW_WORDS);
export const UNIVERSITY_EDITIONS = Object.keys(NEW_OPTIONS_OR_FORMS);

/** What a student reads at a field: the question's words, whom it is about, and its own options. */
export function wordsAt(field: string, question: Partial<Question>) {
  const { description, type = 'rating', options } = question;
  const { lecturerKey } = parseField(field);
  const words = lecturerKey ? `${description} (${lecturerKey})` : `${description}`;
  return options ? `${words} [${type}: ${options.join('|')}]` : words;
}

/** The same, by a list of questions. Undefined if the list has no such field. */
export function questionIn(questions: StoredQuestion[], field: string) {
  const { fieldname } = parseField(field);
  const asked = questions.find((question) => question.fieldname === fieldname);
  return asked && wordsAt(field, asked);
}

/** What a module with these forms asks. */
export const inForms = <T extends StoredQuestion>(questions: T[], forms: string[] = []) =>
  questions.filter((q) => !q.forms || forms.some((form) => q.forms!.includes(form)));
