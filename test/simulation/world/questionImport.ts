import { askedOf, parseField } from '../../../src/domain/lecturer';
import { CHANGED_AT, PAUSED_AT } from '../../../src/domain/pause';
import type { Question } from '../../../src/domain/questionnaire';
import { readRecords } from '../../../src/domain/record';
import { ignoreSkipped } from '../../../src/domain/values';
import { EVERYONE, LABEL } from './college';
import { EDITIONS, inForms, questionIn, wordsAt, type Edition } from './questions';
import { storedQuestionnaire } from './standing';
import type { World } from './world';

const PATH = `Questionnaire/${LABEL}`;
const PAUSE = `${PATH}/${PAUSED_AT}`;

const storing = (path: string, field: string, value: unknown, stamp: unknown) => [
  [`${path}/${field}`, value],
  [`${path}/editedAt/${field}`, stamp],
];

export interface ImportOptions {
  edition: Edition;
  /** How long each request takes. */
  pace?: number;
  /** Whether it stops once it has paused the survey. */
  cutOff?: boolean;
}

/** `import questions` for the first semester. Each of its requests takes time, and students go on. */
export class QuestionImport {
  isRunning = false;
  isPaused = false;

  constructor(private readonly world: World) {}

  start({ edition, pace = 300, cutOff = false }: ImportOptions) {
    if (this.isRunning) return;
    const requests = this.#requests(edition, cutOff);
    const next = () => {
      this.isRunning = !requests.next().done;
      if (this.isRunning) this.world.scheduler.after(pace, next);
    };
    next();
  }

  /** What running it again would do to the pause of an import that was cut off. */
  liftPause() {
    if (!this.isPaused) return;
    this.isPaused = false;
    this.world.college.change({ [PAUSE]: null });
  }

  *#requests(edition: Edition, cutOff: boolean) {
    const { world } = this;
    const { college, scheduler } = world;
    const before = college.standing.questions[LABEL]!;
    const after = EDITIONS[edition](college.firstQuestions);
    const changed = before
      .map(({ fieldname }) => fieldname)
      .filter((fieldname) => questionIn(before, fieldname) !== questionIn(after, fieldname));
    const stored = () => this.#storedIn(changed);
    const isAnswer = ({ value }: { value: unknown }) => value;

    if (stored().some(isAnswer)) return world.note('office', 'the import is refused');
    yield;
    let found: ReturnType<typeof stored> = [];
    if (changed.length > 0) {
      college.change({ [PAUSE]: scheduler.now });
      this.isPaused = true;
      world.note('office', 'pauses the survey');
      if (cutOff) return;
      yield;
      found = stored();
      yield;
      if (found.some(isAnswer)) return this.liftPause();
    }
    const changes = [
      ...Object.entries(storedQuestionnaire(after)),
      ...changed.map((fieldname) => [`${CHANGED_AT}/${fieldname}`, scheduler.now]),
      [PAUSED_AT, null],
    ];
    // A cleared answer goes with its question, so that its stamp overtakes only answers to that.
    const remaining = new Set(stored().map(({ path }) => path));
    const cleared = found.filter(({ path }) => remaining.has(path));
    const emptied = cleared.flatMap(({ path, field }) => storing(path, field, null, null));
    const moved = cleared.flatMap(({ path, record, field, value }) => {
      const to = askedOf(inForms(after, record.forms) as Question[], record.taughtBy).find(
        (asked) => wordsAt(asked.field, asked) === questionIn(before, field),
      );
      return to ? storing(path, to.field, value, record.editedAt[field]) : [];
    });
    const own = changes.map(([key, value]) => [`${PATH}/${key}`, value]);
    college.change(Object.fromEntries([...own, ...emptied, ...moved]));
    this.isPaused = false;
    world.note('office', `imports the questions: ${edition}`);
  }

  #storedIn(fieldnames: string[]) {
    const { college } = this.world;
    return EVERYONE.flatMap((student) =>
      readRecords(college.recordsIn(LABEL, student), ignoreSkipped).flatMap((record) =>
        Object.entries(record.answers)
          .filter(([field]) => fieldnames.includes(parseField(field).fieldname))
          .map(([field, value]) => ({
            path: college.recordPath(student, record.key),
            record,
            field,
            value,
          })),
      ),
    );
  }
}
