/**
 * An archive is the JSON of `Results`, with each question given once and otherwise named by its
 * fieldname. It is stored as text, because Firebase drops nulls and empty lists. Archives outlive
 * releases: a change to `Results` needs a new format number, and a reader for this one. Format 2
 * adds questions' options and forms, and a module's `formNames` and `otherCodes`. A lecturer's
 * `byGroup` may be in either, since a release that does not know it loses nothing else.
 */
import * as v from 'valibot';
import { formatOf } from '../../../../domain/formats';
import type { Question } from '../../../../domain/questionnaire';
import { isCrossListed, listingOf } from '../classes';
import type { Findings } from '../findings';
import type { Form } from '../form';
import type { ModuleResult, Results } from '../results';

const TRANSLATIONS = v.optional(
  v.record(
    v.string(),
    v.object({
      description: v.optional(v.string()),
      caption: v.optional(v.string()),
      notApplicableLabel: v.optional(v.string()),
      options: v.optional(v.array(v.string())),
    }),
  ),
);

export const QUESTION = v.object({
  key: v.string(),
  section: v.string(),
  id: v.string(),
  item: v.string(),
  description: v.string(),
  fieldname: v.string(),
  type: v.optional(v.picklist(['rating', 'bipolar', 'choice', 'text'])),
  options: v.optional(v.array(v.string())),
  forms: v.optional(v.array(v.string())),
  about: v.optional(v.literal('lecturer')),
  notApplicable: v.optional(v.literal(true)),
  notApplicableLabel: v.optional(v.string()),
  reversed: v.optional(v.literal(true)),
  language: v.optional(v.string()),
  translations: TRANSLATIONS,
});

export const SECTION = v.object({
  key: v.string(),
  id: v.string(),
  description: v.string(),
  caption: v.string(),
  translations: TRANSLATIONS,
});

const ARCHIVE = v.object({ questions: v.array(QUESTION), results: v.unknown() });

const PARTICIPATION = { name: v.string(), enrolled: v.number(), submitted: v.number() };

const LISTING = { code: v.string(), department: v.string() };

/** Checked without a schema, which would copy millions of numbers. */
const ROWS = v.custom<number[][]>(
  (rows) => Array.isArray(rows) && rows.every((r) => Array.isArray(r) && r.every(Number.isInteger)),
);

/** Each fieldname becomes the one object for its question, as exports compare them by identity. */
function resultsSchema(questions: Question[]) {
  const byFieldname = new Map(questions.map((question) => [question.fieldname, question]));
  const question = v.pipe(
    v.string(),
    v.transform((fieldname): unknown => byFieldname.get(fieldname)),
    v.custom<Question>(Boolean),
  );
  const form = v.object({
    statements: v.array(question),
    prompts: v.array(question),
    sections: v.array(SECTION),
  });
  const statement = v.object({
    question,
    counts: v.array(v.number()),
    notApplicable: v.number(),
    protectsOthers: v.optional(v.boolean()),
  });
  const findings = v.object({
    id: v.string(),
    ratings: ROWS,
    statements: v.array(statement),
    comments: v.array(v.object({ question, texts: v.array(v.string()) })),
  });
  const lecturer = v.object({
    ...PARTICIPATION,
    email: v.string(),
    own: findings,
    groups: v.nullable(findings),
    substitute: v.nullable(findings),
    byGroup: v.optional(v.array(v.object({ name: v.string(), own: findings, module: findings }))),
  });
  const module = v.pipe(
    v.object({
      ...PARTICIPATION,
      ...LISTING,
      otherCodes: v.optional(v.array(v.object(LISTING)), []),
      formNames: v.optional(v.array(v.string()), []),
      findings,
      lecturers: v.array(lecturer),
    }),
    v.transform(({ department, otherCodes, ...rest }) => ({
      ...rest,
      listings: [{ code: rest.code, department }, ...otherCodes].map((each) =>
        listingOf(each.code, each),
      ),
    })),
  );
  return v.object({
    minResponses: v.number(),
    ratedOn: v.optional(v.object({ scale: v.array(v.string()), neutralMiddle: v.boolean() })),
    aboutModule: form,
    aboutLecturer: form,
    statements: v.array(question),
    modules: v.array(module),
  });
}

const namesOf = (questions: Question[]) => questions.map(({ fieldname }) => fieldname);

const named = <T extends { question: Question }>(item: T) => ({
  ...item,
  question: item.question.fieldname,
});

const storedForm = ({ statements, prompts, sections }: Form) => ({
  statements: namesOf(statements),
  prompts: namesOf(prompts),
  sections,
});

const storedFindings = (findings: Findings | null) =>
  findings && {
    ...findings,
    statements: findings.statements.map(named),
    comments: findings.comments.map(named),
  };

const storedModule = ({ listings: [own, ...others], formNames, ...module }: ModuleResult) => ({
  ...module,
  department: own?.department ?? '',
  ...(others.length > 0 && {
    otherCodes: others.map(({ code, department }) => ({ code, department })),
  }),
  ...(formNames.length > 0 && { formNames }),
  findings: storedFindings(module.findings),
  lecturers: module.lecturers.map((lecturer) => ({
    ...lecturer,
    own: storedFindings(lecturer.own),
    groups: storedFindings(lecturer.groups),
    substitute: storedFindings(lecturer.substitute),
    byGroup: lecturer.byGroup?.map(({ name, own, module }) => ({
      name,
      own: storedFindings(own),
      module: storedFindings(module),
    })),
  })),
});

const questionsIn = ({ statements, aboutModule, aboutLecturer }: Results) => [
  ...statements,
  ...aboutModule.prompts,
  ...aboutLecturer.prompts,
];

/** The first format that holds these results, so that an earlier release opens all that it can. */
export const archiveFormatOf = (results: Results): number =>
  formatOf(questionsIn(results)) > 1 || results.modules.some(isCrossListed) ? 2 : 1;

export function encodeResults(all: Results): string {
  const { minResponses, ratedOn, aboutModule, aboutLecturer, statements, modules } = all;
  return JSON.stringify({
    questions: questionsIn(all),
    results: {
      minResponses,
      ratedOn,
      aboutModule: storedForm(aboutModule),
      aboutLecturer: storedForm(aboutLecturer),
      statements: namesOf(statements),
      modules: modules.map(storedModule),
    },
  });
}

/** Throws for text that is not a whole archive. */
export function decodeResults(text: string): Results {
  const { questions, results } = v.parse(ARCHIVE, JSON.parse(text));
  return v.parse(resultsSchema(questions), results);
}
