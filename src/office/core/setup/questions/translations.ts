/** The columns of a questions file that hold its words in other languages. */
import {
  isComment,
  type Question,
  type Section,
  type Translated,
  type Translation,
} from '../../../../domain/questionnaire';
import { optionCountOf } from '../../../../domain/questionTypes';
import type { Problem } from '../../../tables/problems';
import { translatedName } from '../../../tables/translated';
import { counted } from '../../../text/words';
import { labelsIn, notApplicableWordsIn } from './answers';

const HEADINGS = {
  statement: 'Statement',
  options: 'Options',
  notApplicable: 'Not applicable',
  title: 'Section title',
  caption: 'Section caption',
};

type Name = keyof typeof HEADINGS;
type Cells = Partial<Record<string, string | number>>;

const cellIn = (cells: Cells, name: string, language: string) =>
  String(cells[translatedName(name, language)] ?? '');

/** The language that the questions themselves are in, where a heading says so. */
export const firstLanguageIn = (rows: Cells[], languages: string[]): string | undefined =>
  languages.find((tag) => rows.every((row) => cellIn(row, 'statement', tag) === row.statement));

/** The row, with the first language's cells under the plain headings too. */
export const inFirstLanguage = <Row extends Record<Name, string>>(row: Row, first = ''): Row => ({
  ...row,
  ...Object.fromEntries(
    (Object.keys(HEADINGS) as Name[]).map((name) => [name, row[name] || cellIn(row, name, first)]),
  ),
});

export interface Line {
  cells: Cells & { row: number };
  question: Question;
  section: Section;
}

function optionsProblem(question: Question, labels: string[]) {
  const count = optionCountOf(question);
  const repeated = labels.find((label, place) => labels.includes(label, place + 1));
  if (labels.length !== count) {
    return `has ${counted(labels.length, 'option')}, but the question has ${count}`;
  }
  if (labels.includes('')) return `leaves option ${labels.indexOf('') + 1} blank`;
  return repeated && `offers "${repeated}" twice`;
}

/** What a cell translates, and why it cannot. Words that several rows share are needed on one. */
function meaningOf(name: Name, text: string, { question, section }: Line, questions: Question[]) {
  const nothing = (words: unknown) => !words && 'translates something that the file does not have';
  const to = (items: Translated[], words: Translation, problem: string | false = false) => ({
    items,
    words,
    problem,
  });
  switch (name) {
    case 'statement':
      return to([question], { description: text });
    case 'title':
      return to([section], { description: text }, nothing(section.description));
    case 'caption':
      return to([section], { caption: text }, nothing(section.caption));
    case 'options': {
      const options = labelsIn(text);
      const onTheScale = questions.filter((other) => !other.options && !isComment(other));
      const items = question.options ? [question] : onTheScale;
      return to(items, { options }, optionsProblem(question, options));
    }
    case 'notApplicable': {
      const notApplicableLabel = notApplicableWordsIn(text);
      if (!notApplicableLabel) return to([], {});
      const usual = questions.filter((other) => other.notApplicable && !other.notApplicableLabel);
      const items = question.notApplicableLabel ? [question] : usual;
      return to(items, { notApplicableLabel }, nothing(question.notApplicable));
    }
  }
}

/** False if the item already has other words there. */
function add(item: Translated, language: string, words: Translation): boolean {
  const before = item.translations?.[language];
  const after = { ...before, ...words };
  if (JSON.stringify(after) !== JSON.stringify({ ...after, ...before })) return false;
  item.translations = { ...item.translations, [language]: after };
  return true;
}

/** Gives the lines' questions and sections their translations, and returns what is wrong. */
export function addTranslations(lines: Line[], languages: string[]): Problem[] {
  const questions = lines.map(({ question }) => question);
  const problems: Problem[] = [];
  for (const line of lines) {
    for (const language of languages) {
      for (const name of Object.keys(HEADINGS) as Name[]) {
        const text = cellIn(line.cells, name, language);
        if (!text) continue;
        const { items, words, problem } = meaningOf(name, text, line, questions);
        const clashes = () => !items.every((item) => add(item, language, words));
        const fault =
          problem || (clashes() && 'differs from the translation of the same words above');
        const heading = `"${HEADINGS[name]} (${language})"`;
        if (fault) problems.push({ row: line.cells.row, text: `${heading} ${fault}` });
      }
    }
  }
  return problems;
}
