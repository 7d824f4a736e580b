/**
 * An archive is the JSON of `Results`, with each question given once and otherwise named by its
 * fieldname. It is stored as text, because Firebase drops nulls and empty lists. Archives outlive
 * releases: a change to `Results` needs a new format number, and a reader for this one.
 */
import * as v from 'valibot';
import type { Question } from '../../../../domain/questionnaire';
import type { Results } from '../results';

export const FORMAT = 1;

const QUESTION = v.object({
  key: v.string(),
  section: v.string(),
  id: v.string(),
  item: v.string(),
  description: v.string(),
  fieldname: v.string(),
  type: v.optional(v.picklist(['rating', 'text'])),
  about: v.optional(v.literal('lecturer')),
  notApplicable: v.optional(v.literal(true)),
  reversed: v.optional(v.literal(true)),
});

const SECTION = v.object({
  key: v.string(),
  id: v.string(),
  description: v.string(),
  caption: v.string(),
});

const ARCHIVE = v.object({ questions: v.array(QUESTION), results: v.unknown() });

const PARTICIPATION = { name: v.string(), enrolled: v.number(), submitted: v.number() };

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
    ratings: v.array(v.array(v.number())),
    statements: v.array(statement),
    comments: v.array(v.object({ question, texts: v.array(v.string()) })),
  });
  const lecturer = v.object({
    ...PARTICIPATION,
    email: v.string(),
    own: findings,
    groups: v.nullable(findings),
    substitute: v.nullable(findings),
  });
  const module = v.object({
    ...PARTICIPATION,
    code: v.string(),
    department: v.string(),
    findings,
    lecturers: v.array(lecturer),
  });
  return v.object({
    minResponses: v.number(),
    aboutModule: form,
    aboutLecturer: form,
    statements: v.array(question),
    modules: v.array(module),
  });
}

export function encodeResults(all: Results): string {
  const { minResponses, aboutModule, aboutLecturer, statements, modules } = all;
  const questions = [...statements, ...aboutModule.prompts, ...aboutLecturer.prompts];
  const fieldnames = new Map<unknown, string>(questions.map((q) => [q, q.fieldname]));
  const results = JSON.stringify(
    { minResponses, aboutModule, aboutLecturer, statements, modules },
    (_, value: unknown) => fieldnames.get(value) ?? value,
  );
  return `{"questions":${JSON.stringify(questions)},"results":${results}}`;
}

/** Throws for text that is not a whole archive. */
export function decodeResults(text: string): Results {
  const { questions, results } = v.parse(ARCHIVE, JSON.parse(text));
  return v.parse(resultsSchema(questions), results);
}
