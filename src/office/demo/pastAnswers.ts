/** Makes up a finished period's records. A period's number seeds them, so they never vary. */
import { isAboutLecturer, isComment, SCALE, type Question } from '../../domain/questionnaire';
import { lecturersOf } from '../core/survey/teaching';
import { PAST_COMMENTS } from './comments';
import { nameOf, PAST_MODULES, type PastModule } from './pastModules';
import { PAST_QUESTIONNAIRE } from './questionnaire';

const STATEMENTS = PAST_QUESTIONNAIRE.questions.filter((question) => !isComment(question));
const ABOUT_MODULE = STATEMENTS.filter((question) => !isAboutLecturer(question));
const ABOUT_LECTURER = STATEMENTS.filter(isAboutLecturer);
const COMMENT_FIELD = PAST_QUESTIONNAIRE.questions.find(isComment)?.fieldname ?? '';

/** The shares of students who submit, and who begin but do not. */
const SUBMITTING = 0.74;
const DRAFTING = 0.1;

/** Lehmer's generator of numbers between 0 and 1. */
function seededRandom(seed: number): () => number {
  const modulus = 2 ** 31 - 1;
  let state = seed;
  return () => (state = (state * 48_271) % modulus) / modulus;
}

export class PastAnswers {
  private readonly random: () => number;
  private readonly unusedComments: Map<string, string[]>;

  /** `period` is 0 for the older, and 1 for the newer. */
  constructor(
    private readonly period: 0 | 1,
    /** The text of `updateddate` for a submission that far, 0 to 1, into the survey. */
    private readonly timeAt: (fraction: number) => string,
  ) {
    this.random = seededRandom(1_234_567 * (period + 1));
    this.unusedComments = new Map(
      Object.entries(PAST_COMMENTS).map(([code, lists]) => [code, [...lists[period]]]),
    );
  }

  /** The records of the student with that number, by module code. */
  recordsOf(student: number): Record<string, object> {
    const effort = this.random();
    const generosity = this.around(0, 0.9);
    // Most answer early, and fewer each day after.
    const updateddate = this.timeAt(this.random() ** 1.7);
    const modules = PAST_MODULES.filter(
      ({ takenBy }, index) => (student * 7 + index * 9) % 20 < takenBy,
    );
    const records = modules.map((module, index): [string, object] => {
      const record = this.enrolment(module);
      const answers = this.answers(module, record.taughtBy, generosity);
      if (effort < SUBMITTING) {
        const comment = this.comment(module);
        return [module.code, { ...record, ...answers, ...comment, submitted: true, updateddate }];
      }
      const isDraft = effort < SUBMITTING + DRAFTING && index < 2;
      return [module.code, { ...record, ...(isDraft && answers) }];
    });
    return Object.fromEntries(records);
  }

  /** Within `spread` of `middle`, and more often near it. */
  private around(middle: number, spread: number): number {
    return middle + (this.random() - this.random()) * spread;
  }

  private enrolment(module: PastModule) {
    const groups = module.lecturers.flatMap((lecturer) => lecturer.groups);
    const place = Math.floor(this.random() * groups.length);
    const studentGroups = groups.slice(place, place + 1);
    const taughtBy = lecturersOf(module, studentGroups);
    const modulename = nameOf(module);
    return { modulecode: module.code, modulename, submitted: false, studentGroups, taughtBy };
  }

  private answers(module: PastModule, taughtBy: object, generosity: number) {
    const mood = this.around(generosity, 0.9);
    const rate = (questions: Question[], usual: number) =>
      Object.fromEntries(
        questions.map(({ fieldname, section }) => {
          const lead =
            Number(section === module.strongSection) - Number(section === module.weakSection);
          const rating = Math.round(this.around(usual + mood + 0.7 * lead, 1.4));
          return [fieldname, Math.min(SCALE.length, Math.max(1, rating))];
        }),
      );
    const lecturers = module.lecturers.filter(({ key }) => key in taughtBy);
    return {
      ...rate(ABOUT_MODULE, module.ratings[this.period]),
      aboutLecturer: Object.fromEntries(
        lecturers.map(({ key, rating }) => [key, rate(ABOUT_LECTURER, rating)]),
      ),
    };
  }

  private comment({ code }: PastModule) {
    const text = this.random() < 0.3 && this.unusedComments.get(code)?.pop();
    return text ? { [COMMENT_FIELD]: text } : {};
  }
}
