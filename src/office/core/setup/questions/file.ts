import {
  COMMENT_SECTION,
  questionProblem,
  type Question,
  type Questionnaire,
  type Section,
} from '../../../../domain/questionnaire';
import { QUESTION_TYPES } from '../../../../domain/questionTypes';
import type { Caution, Columns, InputFile } from '../../../tables/input';
import { refuseProblems } from '../../../tables/problems';
import { readTable, type Row } from '../../../tables/table';
import { languagesIn } from '../../../tables/translated';
import { formsIn } from '../forms';
import { cautionFor, LOOKS_LIKE } from '../lookalikes';
import { answeringIn, answeringProblems, type AnswerCells } from './answers';
import { mayBeTranslation } from './languages';
import { addTranslations, firstLanguageIn, inFirstLanguage, type Line } from './translations';

/** The columns that take one of a few words, or nothing. */
const CHOICES = {
  type: Object.keys(QUESTION_TYPES),
  about: ['module', 'lecturer'],
  reversed: ['yes', 'no'],
};

type Choice = keyof typeof CHOICES;
type Name =
  | 'section'
  | 'title'
  | 'caption'
  | 'item'
  | 'statement'
  | 'fieldname'
  | 'forms'
  | Choice
  | keyof AnswerCells;

export const QUESTION_COLUMNS: Columns<Name> = {
  section: { headings: ['Section', 'Section id'] },
  title: {
    headings: ['Section title', 'Section description', 'Section name'],
    optional: true,
    translatable: true,
  },
  caption: { headings: ['Section caption', 'Caption'], optional: true, translatable: true },
  item: { headings: ['Item', 'Number', 'No'], optional: true },
  statement: { headings: ['Statement', 'Description', 'Question'], translatable: true },
  fieldname: { headings: ['Fieldname', 'Field'], optional: true },
  type: { headings: ['Type'], optional: true },
  options: {
    headings: ['Options'],
    optional: true,
    translatable: true,
    resembles: (heading, texts) =>
      LOOKS_LIKE.Options.test(heading) && texts.some((text) => text.includes('|')),
  },
  forms: {
    headings: ['Form', 'Forms'],
    optional: true,
    // One value throughout only names the whole questionnaire.
    resembles: (heading, texts) => LOOKS_LIKE.Forms.test(heading) && new Set(texts).size > 1,
  },
  about: { headings: ['About'], optional: true },
  notApplicable: { headings: ['Not applicable'], optional: true, translatable: true },
  reversed: { headings: ['Reversed'], optional: true },
};

const MAX_QUESTIONS = 100;
const MAX_TEXT_LENGTH = 1000;

/** Students see children in key order, which these keys make the order of the file. */
const keyAt = (prefix: string, index: number, count: number) =>
  prefix + String(index + 1).padStart(Math.max(2, String(count).length), '0');

function questionIn(entry: Row<Name>, index: number, count: number): Question {
  const forms = formsIn(entry.forms);
  const isCommentSection = entry.section.toUpperCase() === COMMENT_SECTION;
  return {
    key: keyAt('q', index, count),
    section: isCommentSection ? COMMENT_SECTION : entry.section,
    id: String(index + 1),
    item: entry.item,
    description: entry.statement,
    fieldname: entry.fieldname.replace(/^Q(?=\d+$)/, 'q') || `q${index + 1}`,
    ...answeringIn(entry, isCommentSection),
    ...(forms.length > 0 && { forms }),
    ...(entry.about.toLowerCase() === 'lecturer' && { about: 'lecturer' }),
  };
}

const anyOf = new Intl.ListFormat('en-GB', { type: 'disjunction' });

const wrongChoices = (entry: Row<Name>): string[] =>
  (Object.keys(CHOICES) as Choice[])
    .filter((name) => entry[name] && !CHOICES[name].includes(entry[name].toLowerCase()))
    .map(
      (name) =>
        `"${QUESTION_COLUMNS[name].headings[0]}" is "${entry[name]}", not ${anyOf.format(CHOICES[name])}`,
    );

/** A section's title and caption may be on any of its rows, and on several if they agree. */
function mergeSection(section: Section, { title, caption }: Row<Name>): string[] {
  section.description ||= title;
  section.caption ||= caption;
  return [
    [title, section.description],
    [caption, section.caption],
  ].flatMap(([given = '', first = '']) =>
    given && given !== first ? [`section ${section.id} has "${given}", but "${first}" above`] : [],
  );
}

const caution: Caution = (heading, asWritten) =>
  mayBeTranslation(asWritten)
    ? 'If it is a translation, head it as in "Statement (de)", with the tag of its language'
    : cautionFor(QUESTION_COLUMNS)(heading, asWritten);

/** The whole questionnaire, or an error that lists all that is wrong with the file. */
export async function readQuestionFile(file: InputFile): Promise<Questionnaire> {
  const table = await readTable(file, QUESTION_COLUMNS, caution);
  const { problems } = table;
  const languages = languagesIn(table.found);
  const language = firstLanguageIn(table.rows, languages);
  const rows = table.rows.map((row) => inFirstLanguage(row, language));
  if (rows.length > MAX_QUESTIONS) {
    throw new Error(`${file.name} has more questions than the limit of ${MAX_QUESTIONS}.`);
  }
  const questions: Questionnaire['questions'] = [];
  const sections = new Map<string, Section>();
  const lines: Line[] = [];

  for (const [index, entry] of rows.entries()) {
    const question = { ...questionIn(entry, index, rows.length), ...(language && { language }) };
    const id = question.section;
    const key = keyAt('s', sections.size, rows.length);
    const section = sections.get(id) ?? { key, id, description: '', caption: '' };
    sections.set(id, section);
    const tooLong = Object.values(entry).some((text) => String(text).length > MAX_TEXT_LENGTH);
    const found = [
      id ? questionProblem(question, questions) : 'the section is missing',
      ...wrongChoices(entry),
      ...answeringProblems(question),
      tooLong && `a cell is over ${MAX_TEXT_LENGTH} characters`,
      ...mergeSection(section, entry),
    ];
    for (const text of found) if (text) problems.push({ row: entry.row, text });
    questions.push(question);
    lines.push({ cells: entry, question, section });
  }
  problems.push(
    ...addTranslations(
      lines,
      languages.filter((other) => other !== language),
    ),
  );
  refuseProblems(file.name, problems);
  return { questions, sections: [...sections.values()] };
}
