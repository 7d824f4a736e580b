import fc from 'fast-check';
import { HOUR, MINUTE, SECOND } from '../../src/domain/time';
import { scene } from './scenes/college';
import type { Scene } from './scenes/parts';
import { universityScene } from './scenes/university';
import type { StepKind } from './steps';
import { EVERYONE } from './world/college';
import { OWN_DAYS, type Calendar, type OwnPeriod, type Period } from './world/dates';
import { MODULES } from './world/modules';
import { COLLEGE_EDITIONS, FORM_CHOICE, FORM_COMMENT, UNIVERSITY_EDITIONS } from './world/questions';
import { COMMENT, LECTURER, LECTURER_COMMENT, LECTURER_RATING } from './world/questions';
import { RATINGS, SECOND_COMMENT, SECOND_LECTURER } from './world/questions';
import type { DeviceName, TabName } from './world/world';

/** Milliseconds since the step before, where, what, and the details that this kind takes. */
export type Step = [pause: number, tab: TabName, kind: StepKind, details?: object];

export interface History {
  /** Seeds the latencies and other small accidents. */
  latencySeed?: number;
  /** How far each device's clock is ahead of the server's. */
  skews?: Partial<Record<DeviceName, number>>;
  /** The tabs at which students tick "keep me signed in". */
  keptAt?: TabName[];
  calendar?: Calendar;
  /** Whether the periods have their own questionnaire, with questions about the lecturer. */
  ownQuestions?: boolean;
  /** Whether it also has every type of question, and each module a form. */
  forms?: boolean;
  /** The dates of their own with which modules of the main survey begin. */
  moduleDates?: Record<string, OwnPeriod>;
  /** The dates of a second survey in the first semester, if there is one. */
  midterm?: Period;
  /** Whether another address has Ann's user key, so that her records are under her address. */
  namesake?: boolean;
  steps: Step[];
}

const one = fc.constantFrom;
const anyModule = one(...MODULES);
const place = { module: anyModule, field: one(...RATINGS) };
/** Every tab begins with Ann. */
const student = one('ann', ...EVERYONE);
const enrolment = { student, module: anyModule };
const how = one('dropped', 'halfOpen');

const period = one('open', 'closed', 'inGrace', 'open', 'postponed');
const ownPeriod = one(...(Object.keys(OWN_DAYS) as OwnPeriod[]));
const imported = (editions: string[]) => ({
  edition: one(...editions),
  pace: one(20, 300, 1500),
  cutOff: one(false, false, true),
});

/** Each kind's weight, and its details. */
type Kinds = Partial<Record<StepKind, [number, Record<string, fc.Arbitrary<unknown>>?]>>;

const COLLEGE_KINDS: Kinds = {
  answer: [24, place],
  arrive: [2],
  clear: [2, place],
  type: [8, { module: anyModule }],
  erase: [1, { module: anyModule }],
  putBack: [2],
  leaveField: [2],
  submit: [3],
  answerRefusals: [4, { choice: one('dismiss', 'resend') }],
  signOut: [3, { choice: one('stay', 'keep', 'discard') }],
  switchUser: [3, { how: one('closeTab', 'signOut', 'idle'), keep: one(false, false, true) }],
  wait: [2, { duration: one(12 * SECOND, 40 * SECOND, 150 * SECOND) }],
  reload: [6],
  closeTab: [3],
  restoreTab: [2],
  crashBrowser: [1],
  storage: [4, { health: one('working', 'failing', 'full', 'hanging') }],
  localStorage: [2, { full: one(true, true, false) }],
  serverFull: [2, { full: fc.boolean() }],
  network: [10, { state: one('fast', 'down', 'silent', 'slow', 'fast') }],
  breakSockets: [3, { how }],
  loseAck: [4, { how }],
  expireToken: [3, { announced: fc.boolean() }],
  revokeSignIn: [1],
  period: [3, { state: period }],
  moreTime: [1, { student }],
  reopen: [2, { student }],
  importQuestions: [2, imported(COLLEGE_EDITIONS)],
  addLecturer: [1, { ...enrolment, lecturer: one(LECTURER, SECOND_LECTURER) }],
  removeLecturer: [1, enrolment],
  removeModule: [1, enrolment],
  restoreModule: [1, enrolment],
};

const UNIVERSITY_KINDS: Kinds = {
  ...COLLEGE_KINDS,
  changeSurvey: [7],
  submit: [5],
  midtermPeriod: [1, { state: period }],
  moduleDates: [5, { module: anyModule, state: ownPeriod }],
  moreTime: [2, { student, module: one(undefined, ...MODULES) }],
  forms: [3, { module: anyModule, forms: one('none', 'own', 'more') }],
  importQuestions: [3, imported([...COLLEGE_EDITIONS, ...UNIVERSITY_EDITIONS])],
};

/** From inside one disk write, through a round trip, to beyond the store's timeouts. */
const pause = fc.oneof(...[20, 200, 1500, 7000].map((max) => fc.nat(max)));

const deedOf = (kinds: Kinds) => fc.oneof(
  ...Object.entries(kinds).map(([kind, [weight, details]]) => ({
    weight,
    arbitrary: details
      ? fc.tuple(fc.constant(kind), fc.record(details, { noNullPrototype: true }))
      : fc.tuple(fc.constant(kind)),
  })),
);

/** A history keeps to a few tabs, so that its steps meet. */
const CASTS: TabName[][] = [
  ['phone1'],
  ['phone1', 'phone2'],
  ['phone1', 'laptop1'],
  ['lab1', 'lab2', 'phone1'],
  ['phone1', 'phone2', 'laptop1', 'lab1', 'lab2'],
];

const skew = one(0, -3 * SECOND, 7 * MINUTE, -5 * HOUR);

/** With its own questionnaire, a history uses other fields, not more, so that its steps still meet. */
interface Fields {
  rating: (module: string) => string;
  text: string;
}

const OWN_FIELDS: Fields[] = [
  { rating: () => 'q2', text: SECOND_COMMENT },
  { rating: () => LECTURER_RATING, text: SECOND_COMMENT },
  { rating: () => LECTURER_RATING, text: LECTURER_COMMENT },
];

const FORM_FIELDS: Fields[] = [
  { rating: () => 'q2', text: COMMENT },
  { rating: (module) => FORM_CHOICE[module]!, text: FORM_COMMENT },
  { rating: (module) => FORM_CHOICE[module]!, text: COMMENT },
  { rating: () => LECTURER_RATING, text: FORM_COMMENT },
];

function withFields(step: Step, own: Fields | null): Step {
  if (!own) return step;
  const [pause, tab, kind, details] = step;
  const { field, module } = { ...details } as { field?: string; module: string };
  if (kind === 'type' || kind === 'erase') return [pause, tab, kind, { module, field: own.text }];
  return field === 'q2' ? [pause, tab, kind, { module, field: own.rating(module) }] : step;
}

const MOST_STEPS = 20;

type Settings = Omit<History, 'steps'> & { fields: Fields | null };

const historiesOf = (kinds: Kinds, scene: fc.Arbitrary<Scene>, settings: fc.Arbitrary<Settings>) =>
  fc
    .record({
      steps: fc.array(fc.tuple(pause, fc.nat(29), deedOf(kinds)), { maxLength: MOST_STEPS, size: 'max' }),
      scene,
      /** Where each of the random steps falls among those of the scene. Most come after it. */
      places: fc.array(fc.nat(39), { minLength: MOST_STEPS, maxLength: MOST_STEPS }),
      cast: one(...CASTS),
      keptAt: fc.subarray<TabName>(['phone1', 'laptop1', 'lab2']),
      skews: fc.record({ phone: skew, laptop: skew, lab: skew }, { noNullPrototype: true }),
      namesake: one(false, false, false, true),
      latencySeed: fc.nat(999),
      settings,
    })
    .map(({ steps, scene, places, cast, settings: { fields, ...settings }, ...rest }): History => {
      const { length } = scene.steps;
      const placed = [
        ...scene.steps.map((step, place) => ({ place, step })),
        ...steps.slice(0, MOST_STEPS - length).map(([pause, seat, deed], index) => ({
          place: Math.min(places[index]!, length),
          step: [pause, cast[seat % cast.length], ...deed] as Step,
        })),
      ].sort((a, b) => a.place - b.place);
      const all = placed.map(({ step }) => withFields(step, fields));
      return { ...rest, ...settings, ...scene, steps: all };
    });

const calendars: Calendar[] = ['midSemester', 'semesterEnds', 'surveysOverlap', 'closesWithSemester'];

/** One survey a semester, with one scale and one pair of dates. Half have the spec's questions. */
const college = fc
  .record({
    calendar: one<Calendar>('midSemester', 'midSemester', ...calendars),
    fields: fc.option(one(...OWN_FIELDS), { freq: 2 }),
  })
  .map((settings) => ({ ...settings, ownQuestions: settings.fields !== null }));

const university = fc
  .record({
    calendar: one<Calendar>('midSemester', 'dayEnds', 'dayEnds', ...calendars),
    fields: one(null, ...FORM_FIELDS),
    moduleDates: fc.record(
      { ART101: one<OwnPeriod>('none', 'none', 'open', 'lastDay'), BIO202: ownPeriod },
      { noNullPrototype: true },
    ),
    midterm: one<Period | undefined>(undefined, undefined, 'open', 'open', 'lastDay', 'tomorrow'),
  })
  .map((settings) => ({ ...settings, forms: settings.fields !== null }));

const random = fc.oneof(
  { weight: 11, arbitrary: historiesOf(COLLEGE_KINDS, scene, college) },
  { weight: 9, arbitrary: historiesOf(UNIVERSITY_KINDS, universityScene, university) },
);

/** Simpler histories, largest cut first: without a run of steps, without a setting, without a pause. */
function* simplerThan(history: History): Generator<History> {
  const { steps, ...settings } = history;
  for (let size = steps.length >> 1 || 1; size >= 1; size >>= 1) {
    for (let end = steps.length; end >= size; end -= size) {
      yield { ...settings, steps: steps.toSpliced(end - size, size) };
    }
  }
  for (const name of Object.keys(settings)) {
    yield Object.fromEntries(Object.entries(history).filter(([key]) => key !== name)) as History;
  }
  for (const [index, [pause, ...rest]] of steps.entries()) {
    if (pause > 0) yield { ...settings, steps: steps.with(index, [0, ...rest]) };
  }
}

/** fast-check's own shrinking would first shrink every number, at the cost of a run each. */
class Histories extends fc.Arbitrary<History> {
  generate(source: fc.Random) {
    return new fc.Value(random.generate(source, undefined).value, undefined);
  }

  canShrinkWithoutContext(value: unknown): value is History {
    return typeof value === 'object' && value !== null && 'steps' in value;
  }

  shrink(history: History) {
    return fc.stream(simplerThan(history)).map((simpler) => new fc.Value(simpler, undefined));
  }
}

export const histories = new Histories();

/** The history of a seed, or the smaller one that shrinking reached from it by `path`. */
export const historyOf = (seed: number, path = '0'): History =>
  fc.sample(histories, { seed, path, numRuns: 1 })[0]!;
