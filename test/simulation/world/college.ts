import { ADMIN } from '../../../mocks/database/caller';
import { Database } from '../../../mocks/database/database';
import { parseRules } from '../../../mocks/database/rules';
import { storedExtension } from '../../../src/domain/extension';
import { askedOf, type TaughtBy } from '../../../src/domain/lecturer';
import { isComment, type Question } from '../../../src/domain/questionnaire';
import { DEFAULT_SETTINGS } from '../../../src/domain/settings';
import { addressKeyOf } from '../../../src/domain/student';
import { storedWindow, surveyWindow } from '../../../src/domain/surveyWindow';
import { DAY, formatDay } from '../../../src/domain/time';
import { generateRules } from '../../../src/site/rules';
import { LECTURER, OWN_QUESTIONS, SHARED_QUESTIONS, type StoredQuestion } from './questions';

export { COMMENT, LECTURER, LECTURER_COMMENT, LECTURER_RATING, SECOND_COMMENT } from './questions';

/** Noon in Singapore on 16 November 2026. */
export const START = Date.UTC(2026, 10, 16, 4);
/** Eight seconds before Semester 2 begins. */
const SEMESTER_END = Date.parse('2026-12-31T23:59:52+08:00');

export const LABEL = 'AY2026/Semester1';
export const NEXT_LABEL = 'AY2026/Semester2';

/**
 * Whether the semester ends during the history. If so, its survey runs on, or runs on beside the
 * next semester's, or closes at the same moment.
 */
export type Calendar = 'midSemester' | 'semesterEnds' | 'surveysOverlap' | 'closesWithSemester';
export const startOf = (calendar: Calendar) => (calendar === 'midSemester' ? START : SEMESTER_END);

/** A short idle time keeps the histories that reach it cheap. */
export const SETTINGS = { ...DEFAULT_SETTINGS, idleMinutes: 2 };
const RULES = parseRules(generateRules(SETTINGS));

export const STUDENTS = {
  ann: { uid: 'u1', email: 'ann.lee@college.example', displayName: 'Ann Lee' },
  bob: { uid: 'u2', email: 'bob.tan@college.example', displayName: 'Bob Tan' },
};
export type Student = keyof typeof STUDENTS;
export const EVERYONE = Object.keys(STUDENTS) as Student[];
const USER_KEYS = { ann: 'ann-lee', bob: 'bob-tan' };

/** Both students take both modules, so that the rules would accept one's answer from the other. */
export const MODULES = ['ART101', 'BIO202'];
/** The next semester's only module. So a module's code also tells its period. */
export const NEXT_MODULE = 'CHE303';
export const labelOf = (module: string) => (module === NEXT_MODULE ? NEXT_LABEL : LABEL);

/** The first and last day of the survey, counted from the day on which the history starts. */
const DAYS = {
  open: [-15, 8],
  lastDay: [-15, 0],
  /** Closed on screen, while the rules still accept queued writes until midnight. */
  inGrace: [-15, -1],
  closed: [-15, -6],
  postponed: [3, 8],
};
export type Period = keyof typeof DAYS;

/** Where a student's records are, unless a namesake has their user key. */
export const recordsPath = (student: Student, label = LABEL) =>
  `Survey/${label}/${USER_KEYS[student]}`;

type Records = Partial<Record<string, Record<string, unknown>>>;

/** The stored answer. The field of an answer about a lecturer is a path. */
export const answerIn = (record: unknown, field: string) =>
  field.split('/').reduce((value: unknown, key) => Object(value)[key], record);

/** What the server holds at one moment. */
export interface Standing {
  /** Of both semesters. */
  records: Record<Student, Records>;
  /** By period. */
  questions: Record<string, StoredQuestion[]>;
  /** Of the first semester. */
  period: Period;
  hasMoreTime: Student[];
}

/** What a student is asked about a module. Nothing, if they are not enrolled in it. */
export function askedIn({ records, questions }: Standing, student: Student, module: string) {
  const record = records[student][module];
  const list = questions[labelOf(module)] as Question[];
  return record ? askedOf(list, record.taughtBy as TaughtBy) : [];
}

/** A list as an import stores it. */
export const storedQuestionnaire = (questions: StoredQuestion[]) => ({
  Question: questions.map((q) => ({ ...q, type: isComment(q) ? 'text' : 'rating' })),
  QuestionKey: Object.fromEntries(questions.map(({ fieldname }, key) => [fieldname, String(key)])),
  Section: [...new Set(questions.map(({ section }) => section))].map((id) => ({ id })),
});

/** The database under the real rules, and what the college's office can do to it. */
export class College {
  readonly database: Database;
  /** The list with which both surveys began. */
  firstQuestions = SHARED_QUESTIONS;
  /** How things stood just before each of the office's changes, oldest first. */
  readonly #past: { until: number; standing: Standing }[] = [];
  #standing?: Standing;
  /** A key is written once, and the checks ask for it after every step. */
  readonly #outboxKeys: Partial<Record<Student, string | null>> = {};
  #period: Period;
  readonly #hasMoreTime = new Set<Student>();
  readonly #hasNamesake = new Set<Student>();

  constructor(
    now: () => number,
    readonly calendar: Calendar = 'midSemester',
  ) {
    this.database = new Database({
      rules: RULES,
      now,
      data: { Question: SHARED_QUESTIONS, Section: [{ id: 'A' }, { id: 'G' }] },
      beforeCommit: () => (this.#standing = undefined),
    });
    this.#period = calendar === 'closesWithSemester' ? 'lastDay' : 'open';
    this.#set(`surveyperiod/${LABEL}`, storedWindow(this.#window(DAYS[this.#period]), SETTINGS));
    const overlap = calendar === 'surveysOverlap';
    if (overlap)
      this.#set(`surveyperiod/${NEXT_LABEL}`, storedWindow(this.#window([1, 30]), SETTINGS));
    for (const student of EVERYONE) {
      for (const modulecode of overlap ? [...MODULES, NEXT_MODULE] : MODULES) {
        const record = { modulecode, modulename: 'A module', submitted: false };
        this.#set(this.recordPath(student, modulecode), record);
      }
    }
  }

  /** Gives both periods a questionnaire of their own, and every record a lecturer. */
  importOwnQuestions() {
    this.firstQuestions = OWN_QUESTIONS;
    for (const label of [LABEL, NEXT_LABEL]) {
      this.#set(`Questionnaire/${label}`, storedQuestionnaire(OWN_QUESTIONS));
    }
    for (const student of EVERYONE) {
      for (const module of Object.keys(this.recordsOf(student))) {
        this.#set(`${this.recordPath(student, module)}/taughtBy`, { [LECTURER]: 'Dr Li Na' });
      }
    }
  }

  /** In the first semester another address has the student's user key, and the same modules. */
  enrolNamesake(student: Student) {
    const records = this.recordsIn(LABEL, student);
    const { email } = STUDENTS[student];
    this.#hasNamesake.add(student);
    this.#set(`Roster/${LABEL}`, {
      [USER_KEYS[student]]: { email: email.replace('.', '-') },
      [addressKeyOf(email)]: { email },
    });
    this.#set(this.recordsPath(student, LABEL), records);
  }

  /** One update by the office, in the course of a history. */
  change(values: Record<string, unknown>) {
    this.#past.push({ until: this.database.now(), standing: this.standing });
    this.database.update(ADMIN, '', values);
  }

  setPeriod(period: Period) {
    this.change({ [`surveyperiod/${LABEL}`]: storedWindow(this.#window(DAYS[period]), SETTINGS) });
    this.#period = period;
  }

  giveMoreTime(student: Student) {
    const path = `Extension/${addressKeyOf(STUDENTS[student].email)}/${LABEL}`;
    this.change({ [path]: storedExtension(this.#window([-15, 12]), SETTINGS) });
    this.#hasMoreTime.add(student);
  }

  reopen(student: Student) {
    const reopened = { submitted: false, updateddate: null, reopenedAt: this.database.now() };
    const changes = Object.entries(this.recordsIn(LABEL, student))
      .filter(([, record]) => record?.submitted)
      .map(([module, record]) => [this.recordPath(student, module), { ...record, ...reopened }]);
    if (changes.length > 0) this.change(Object.fromEntries(changes));
  }

  addLecturer(student: Student, module: string, lecturer: string) {
    if (!this.recordsOf(student)[module]) return;
    this.change({ [`${this.recordPath(student, module)}/taughtBy/${lecturer}`]: 'A lecturer' });
  }

  /** Takes every lecturer off a record. */
  removeLecturer(student: Student, module: string) {
    this.change({ [`${this.recordPath(student, module)}/taughtBy`]: null });
  }

  removeModule(student: Student, module: string) {
    this.change({ [this.recordPath(student, module)]: null });
  }

  /** Puts a removed record back as it last stood, unless its questions have changed since. */
  restoreModule(student: Student, module: string) {
    const last = this.standingsSince(0).findLast(({ records }) => records[student][module]);
    const isSame = JSON.stringify(last?.questions) === JSON.stringify(this.standing.questions);
    if (!last || last === this.standing || !isSame) return;
    this.change({ [this.recordPath(student, module)]: last.records[student][module] });
  }

  get standing(): Standing {
    const recordsOf = (student: Student) => ({
      ...this.recordsIn(LABEL, student),
      ...this.recordsIn(NEXT_LABEL, student),
    });
    const questionsIn = (label: string) =>
      this.#read<StoredQuestion[]>(`Questionnaire/${label}/Question`) ?? SHARED_QUESTIONS;
    return (this.#standing ??= {
      records: { ann: recordsOf('ann'), bob: recordsOf('bob') },
      questions: { [LABEL]: questionsIn(LABEL), [NEXT_LABEL]: questionsIn(NEXT_LABEL) },
      period: this.#period,
      hasMoreTime: [...this.#hasMoreTime],
    });
  }

  /** Every way in which the office has had things since that time, the present last. */
  standingsSince(time: number): Standing[] {
    const past = this.#past.filter(({ until }) => until >= time).map(({ standing }) => standing);
    return [...past, this.standing];
  }

  recordsPath(student: Student, label: string) {
    return label === LABEL && this.#hasNamesake.has(student)
      ? `Survey/${label}/${addressKeyOf(STUDENTS[student].email)}`
      : recordsPath(student, label);
  }

  recordPath(student: Student, module: string) {
    return `${this.recordsPath(student, labelOf(module))}/${module}`;
  }

  recordsIn(label: string, student: Student) {
    return this.#read<Records>(this.recordsPath(student, label)) ?? {};
  }

  /** Of both semesters. */
  recordsOf(student: Student): Records {
    return this.standing.records[student];
  }

  outboxKeyOf(student: Student) {
    return (this.#outboxKeys[student] ??= this.#read(`OutboxKey/${STUDENTS[student].uid}`));
  }

  #read<T>(path: string) {
    return this.database.read(ADMIN, path) as T | null;
  }

  #set(path: string, value: unknown) {
    this.database.set(ADMIN, path, value);
  }

  #window(days: number[]) {
    const [start, closed] = days.map((day) =>
      formatDay(startOf(this.calendar) + day * DAY, SETTINGS),
    );
    return surveyWindow(start!, closed!, SETTINGS);
  }
}
