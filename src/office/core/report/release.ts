/**
 * A release is all that one reader is handed of one survey, as data. Their report is drawn from it
 * alone. It has counts, means and screened comments, and no student's row of answers. Published
 * releases are stored, so a change to this schema needs a new format number and a reader for this.
 */
import * as v from 'valibot';
import { QUESTION, SECTION } from '../results/archive/format';

const COUNTS = v.array(v.number());

/** Rounded as a report prints it, so the data tells a reader no more than their report does. */
export const ESTIMATE = v.object({
  n: v.number(),
  mean: v.nullable(v.number()),
  interval: v.nullable(v.object({ low: v.number(), high: v.number() })),
});

/** Of each section of the battery with this id, and of all of its statements. See `batteriesOf`. */
const MEANS = v.object({ battery: v.string(), sections: v.array(ESTIMATE), overall: ESTIMATE });

const STATEMENT = v.object({
  /** All zero if the statement is withheld. */
  counts: COUNTS,
  notApplicable: v.number(),
  protectsOthers: v.optional(v.boolean()),
  /** Against the same students' other ratings. See `standoutsOf`. */
  standsOut: v.optional(v.picklist(['high', 'low'])),
});

/** Some students' ratings on one form, as their module was asked it. The lists follow its order. */
export const FIGURES = v.object({
  /** Zero if they are withheld. */
  responses: v.number(),
  means: v.array(MEANS),
  statements: v.array(STATEMENT),
});

const EARLIER = v.object({
  label: v.string(),
  /** Whether they were one lecturer's groups then, and not the whole module. */
  ofGroups: v.boolean(),
  /** The class's codes then, if they were others than now. */
  codes: v.optional(v.array(v.string())),
  /** For each of today's statements. Null if it was not asked in these words and with these options. */
  counts: v.array(v.nullable(v.union([COUNTS, v.literal('notApplicable')]))),
  /** Of today's first battery, if that had the same statements then. */
  overall: v.optional(ESTIMATE),
});

/** What is said about a module or a lecturer. */
const FEEDBACK = v.object({
  ...FIGURES.entries,
  /** For each of the form's prompts. Empty where the reader gets no comments. */
  comments: v.array(v.array(v.string())),
  /** What this reader was handed in earlier periods, oldest first. */
  earlier: v.array(EARLIER),
});

const PARTICIPATION = { name: v.string(), enrolled: v.number(), submitted: v.number() };

const LECTURER = v.object({
  ...PARTICIPATION,
  email: v.string(),
  own: FEEDBACK,
  /** Their groups' answers about the module, for a reader who has the whole module's too. */
  groups: v.nullable(FEEDBACK),
  /** Only in their own release: each group's answers about them, and about the module. */
  byGroup: v.optional(v.array(v.object({ name: v.string(), own: FIGURES, module: FIGURES }))),
});

/** A lecturer gets their `groups`, or as a `substitute` the module if those cannot be apart. */
const WHOSE = v.picklist(['module', 'groups', 'substitute']);

const MODULE = v.object({
  ...PARTICIPATION,
  code: v.string(),
  /** That code, and any others of its class. */
  codes: v.array(v.string()),
  departments: v.array(v.string()),
  /** Its feedback follows `formsOf(release.forms, formNames)`. */
  formNames: v.array(v.string()),
  whose: WHOSE,
  feedback: FEEDBACK,
  lecturers: v.array(LECTURER),
});

/** The mean of a form's first battery, with how many statements and points that has. */
const RATED = v.object({
  ...ESTIMATE.entries,
  statements: v.number(),
  points: v.number(),
  /** The labels of the worst point and the best. */
  ends: v.tuple([v.string(), v.string()]),
});

/** One class of one lecturer. A mean is null if it was withheld, and missing if nothing was asked. */
export const TAUGHT = v.object({
  ...PARTICIPATION,
  lecturer: v.string(),
  codes: v.array(v.string()),
  whose: WHOSE,
  aboutLecturer: v.nullish(RATED),
  aboutModule: v.nullish(RATED),
});

const RUN = v.object({
  ...TAUGHT.entries,
  label: v.string(),
  title: v.string(),
  isPublished: v.optional(v.boolean()),
});

const FORM = v.object({
  statements: v.array(QUESTION),
  prompts: v.array(QUESTION),
  sections: v.array(SECTION),
});

const forEachForm = <T extends v.GenericSchema>(schema: T) =>
  v.object({ aboutModule: schema, aboutLecturer: schema });

export const FORMS = forEachForm(FORM);

/** Of the college, a faculty or a department. */
const TOTALS = v.object({
  enrolled: v.number(),
  submitted: v.number(),
  codes: v.array(v.string()),
  /** How many of its modules are withheld, and how many stand out. */
  withheld: v.number(),
  above: v.number(),
  below: v.number(),
  /** The means of each form's first battery that this reader was handed before, oldest first. */
  earlier: v.array(v.object({ label: v.string(), ...forEachForm(v.optional(ESTIMATE)).entries })),
});

const DEPARTMENT = v.object({
  name: v.string(),
  means: forEachForm(v.array(MEANS)),
  /** Only in the college's or a faculty's release. */
  totals: v.optional(TOTALS),
});

/** The settings that a report depends on, as they were. */
export const SETTINGS = v.object({
  collegeName: v.string(),
  timeZone: v.string(),
  semesters: v.array(v.number()),
  minResponses: v.number(),
  scale: v.pipe(v.array(v.string()), v.readonly()),
  neutralMiddle: v.boolean(),
});

export const RELEASE = v.object({
  /** The survey's id. */
  label: v.string(),
  /** Empty for a period's main survey. */
  title: v.string(),
  formative: v.boolean(),
  /** Only while some of the survey's modules are unfinished: the codes of those that are the reader's. */
  waiting: v.optional(v.array(v.string())),
  phase: v.picklist(['undated', 'waiting', 'open', 'extension', 'grace', 'final']),
  kind: v.picklist(['college', 'modules', 'faculty', 'department', 'lecturer']),
  name: v.string(),
  settings: SETTINGS,
  /** What any of its modules was asked. */
  forms: FORMS,
  /** These two are over all of the reader's modules, where the report has an overview. */
  means: v.nullable(forEachForm(v.array(MEANS))),
  totals: v.optional(TOTALS),
  /** Without the batteries whose college's means would give a colleague's. */
  college: forEachForm(v.array(MEANS)),
  /** Those of its modules. A lecturer has only the batteries that would give no colleague's. */
  departments: v.array(DEPARTMENT),
  /** With an overview, it may have only those that one place needs. See `modulesAt`. */
  modules: v.array(MODULE),
  /** Only in what is published to a lecturer: what they were handed of other surveys. */
  record: v.optional(v.array(RUN)),
});

export type Release = v.InferOutput<typeof RELEASE>;
export type ReleasedModule = v.InferOutput<typeof MODULE>;
export type ReleasedLecturer = v.InferOutput<typeof LECTURER>;
export type Rated = v.InferOutput<typeof RATED>;
export type Taught = v.InferOutput<typeof TAUGHT>;
export type Run = v.InferOutput<typeof RUN>;
export type Feedback = v.InferOutput<typeof FEEDBACK>;
export type Figures = v.InferOutput<typeof FIGURES>;
export type Earlier = v.InferOutput<typeof EARLIER>;
export type Totals = v.InferOutput<typeof TOTALS>;
export type Means = v.InferOutput<typeof MEANS>;
export type StatementFigures = v.InferOutput<typeof STATEMENT>;
