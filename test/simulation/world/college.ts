import { ADMIN } from '../../../mocks/database/caller';
import { Database } from '../../../mocks/database/database';
import { parseRules } from '../../../mocks/database/rules';
import { extensionPath, storedExtension } from '../../../src/domain/extension';
import { DATES, FORMS } from '../../../src/domain/questionnaire';
import { DEFAULT_SETTINGS } from '../../../src/domain/settings';
import { addressKeyOf } from '../../../src/domain/student';
import { storedWindow } from '../../../src/domain/surveyWindow';
import { generateRules } from '../../../src/site/rules';
import { DAYS, MORE_TIME, spanOf, storedDatesOf, windowOf } from './dates';
import type { Calendar, Dates, OwnPeriod, Period } from './dates';
import { keyOf, LABEL, labelOf, MIDTERM_LABEL, moduleIn, MODULES } from './modules';
import { NEXT_LABEL, NEXT_MODULE } from './modules';
import { EXTRA_FORM, FORM_OF, LECTURER, OWN_QUESTIONS, QUESTIONS_IN_FORMS } from './questions';
import { SHARED_QUESTIONS } from './questions';
import { questionsStored, storedQuestionnaire, type Records, type Standing } from './standing';

export { START, type Calendar } from './dates';
export { LABEL, NEXT_LABEL } from './modules';
export { COMMENT, LECTURER, LECTURER_COMMENT, LECTURER_RATING, SECOND_COMMENT } from './questions';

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

/** Where a student's records are, unless a namesake has their user key. */
export const recordsPath = (student: Student, label = LABEL) =>
  `Survey/${label}/${USER_KEYS[student]}`;

/** Which forms a module asks: none, its own, or one more as well. */
export type Forms = 'none' | 'own' | 'more';

/** The database under the real rules, and what the college's office can do to it. */
export class College {
  readonly database: Database;
  /** The list with which every survey began. */
  firstQuestions = SHARED_QUESTIONS;
  /** How things stood just before each of the office's changes, oldest first. */
  readonly #past: { until: number; standing: Standing }[] = [];
  #standing?: Standing;
  /** A key is written once, and the checks ask for it after every step. */
  readonly #outboxKeys: Partial<Record<Student, string | null>> = {};
  #dates: Dates = { periods: {}, own: {}, moreTime: [] };
  readonly #forms: Partial<Record<string, string[]>> = {};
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
    const overlap = calendar === 'surveysOverlap';
    this.setPeriod(calendar === 'closesWithSemester' ? 'lastDay' : 'open');
    if (overlap) this.setPeriod('tomorrow', NEXT_LABEL);
    for (const student of EVERYONE) {
      for (const modulecode of overlap ? [...MODULES, NEXT_MODULE] : MODULES) {
        const record = { modulecode, modulename: 'A module', submitted: false };
        this.#set(this.recordPath(student, modulecode), record);
      }
    }
    this.begin();
  }

  /** Ends the setting up, which no student has seen. */
  begin() {
    this.#past.length = 0;
  }

  /** Gives both periods a questionnaire of their own, and every record a lecturer. */
  importOwnQuestions(questions = OWN_QUESTIONS) {
    this.firstQuestions = questions;
    for (const label of [LABEL, NEXT_LABEL]) {
      this.#set(`Questionnaire/${label}`, storedQuestionnaire(questions));
    }
    for (const student of EVERYONE) {
      for (const module of Object.keys(this.recordsOf(student))) {
        this.#set(`${this.recordPath(student, module)}/taughtBy`, { [LECTURER]: 'Dr Li Na' });
      }
    }
  }

  /** The same with every type of question, and a form for each of the first semester's modules. */
  importForms() {
    this.importOwnQuestions(QUESTIONS_IN_FORMS);
    for (const module of MODULES) this.setForms(module, 'own');
  }

  /** A second survey in the first semester, with the main one's enrolments and questions. */
  addMidterm(period: Period) {
    this.#set(`SurveyInfo/${MIDTERM_LABEL}`, { title: 'Mid-term feedback' });
    this.#set(`Questionnaire/${MIDTERM_LABEL}`, storedQuestionnaire(this.firstQuestions));
    for (const student of EVERYONE) {
      this.#set(this.recordsPath(student, MIDTERM_LABEL), this.recordsIn(LABEL, student));
    }
    this.setPeriod(period, MIDTERM_LABEL);
  }

  /** In the first semester another address has the student's user key, and the same modules. */
  enrolNamesake(student: Student) {
    const { email } = STUDENTS[student];
    this.#hasNamesake.add(student);
    for (const label of this.labels.filter((label) => label !== NEXT_LABEL)) {
      this.#set(`Roster/${label}`, {
        [USER_KEYS[student]]: { email: email.replace('.', '-') },
        [addressKeyOf(email)]: { email },
      });
      this.#set(this.recordsPath(student, label), this.#read(recordsPath(student, label)));
    }
  }

  /** The surveys that have dates. */
  get labels() {
    return Object.keys(this.#dates.periods);
  }

  /** One update by the office, in the course of a history. */
  change(values: Record<string, unknown>, dates?: Partial<Dates>) {
    this.#past.push({ until: this.database.now(), standing: this.standing });
    this.#dates = { ...this.#dates, ...dates };
    this.#standing = undefined;
    this.database.update(ADMIN, '', values);
  }

  setPeriod(period: Period, label = LABEL) {
    const window = storedWindow(windowOf(this.calendar, DAYS[period]), SETTINGS);
    const periods = { ...this.#dates.periods, [label]: period };
    this.change({ [`surveyperiod/${label}`]: window }, { periods });
  }

  /** Gives a module of the main survey dates of its own. */
  setOwnDates(module: string, period: OwnPeriod) {
    const own = { ...this.#dates.own, [module]: period };
    const changes = {
      ...this.#onRecords(module, DATES, storedDatesOf(this.calendar, period)),
      [`SurveyInfo/${LABEL}/moduleDates`]: spanOf(this.calendar, { ...this.#dates, own }),
    };
    this.change(changes, { own });
  }

  setForms(module: string, forms: Forms) {
    const own = FORM_OF[module]!;
    this.#forms[module] = { none: undefined, own: [own], more: [own, EXTRA_FORM] }[forms];
    this.change(this.#onRecords(module, FORMS, this.#forms[module] ?? null));
  }

  /** In the main survey, or in one of its modules. That counts while it has its own closing day. */
  giveMoreTime(student: Student, module?: string) {
    const path = `Extension/${addressKeyOf(STUDENTS[student].email)}/${extensionPath(LABEL, module)}`;
    const extension = storedExtension(windowOf(this.calendar, MORE_TIME), SETTINGS);
    const changes = Object.entries(extension).map(([key, value]) => [`${path}/${key}`, value]);
    const moreTime = [...this.#dates.moreTime, { student, module }];
    this.change(Object.fromEntries(changes), { moreTime });
  }

  /** In the first semester's surveys. */
  reopen(student: Student) {
    const reopened = { submitted: false, updateddate: null, reopenedAt: this.database.now() };
    const changes = Object.entries(this.recordsOf(student))
      .filter(([module, record]) => record?.submitted && module !== NEXT_MODULE)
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
    const record = {
      ...last.records[student][module],
      [FORMS]: this.#forms[module] ?? null,
      [DATES]: storedDatesOf(this.calendar, this.#dates.own[module]),
    };
    this.change({ [this.recordPath(student, module)]: record });
  }

  get standing(): Standing {
    const recordsOf = (student: Student) =>
      Object.fromEntries(
        this.labels.flatMap((label) =>
          Object.entries(this.recordsIn(label, student)).map(([key, record]) => [
            moduleIn(label, key),
            record,
          ]),
        ),
      );
    const questionsIn = (label: string) =>
      questionsStored(this.#read(`Questionnaire/${label}/Question`)) ?? SHARED_QUESTIONS;
    return (this.#standing ??= {
      records: { ann: recordsOf('ann'), bob: recordsOf('bob') },
      questions: Object.fromEntries(this.labels.map((label) => [label, questionsIn(label)])),
      dates: this.#dates,
    });
  }

  /** Every way in which the office has had things since that time, the present last. */
  standingsSince(time: number): Standing[] {
    const past = this.#past.filter(({ until }) => until >= time).map(({ standing }) => standing);
    return [...past, this.standing];
  }

  recordsPath(student: Student, label: string) {
    return label !== NEXT_LABEL && this.#hasNamesake.has(student)
      ? `Survey/${label}/${addressKeyOf(STUDENTS[student].email)}`
      : recordsPath(student, label);
  }

  recordPath(student: Student, module: string) {
    return `${this.recordsPath(student, labelOf(module))}/${keyOf(module)}`;
  }

  recordsIn(label: string, student: Student) {
    return this.#read<Records>(this.recordsPath(student, label)) ?? {};
  }

  /** Of every survey. */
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

  #onRecords(module: string, field: string, value: unknown) {
    const enrolled = EVERYONE.filter((student) => this.recordsOf(student)[module]);
    return Object.fromEntries(
      enrolled.map((student) => [`${this.recordPath(student, module)}/${field}`, value]),
    );
  }
}
