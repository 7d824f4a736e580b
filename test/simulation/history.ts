import fc from 'fast-check';
import { HOUR, MINUTE, SECOND } from '../../src/domain/time';
import {
  COLLEGE_KINDS,
  deedOf,
  ownPeriod,
  pause,
  UNIVERSITY_KINDS,
  type Kinds,
} from './randomSteps';
import { ABOUT_LECTURER, scene } from './scenes/college';
import type { Fields, Scene } from './scenes/parts';
import { IN_FORMS, universityScene } from './scenes/university';
import type { StepKind } from './steps';
import type { Calendar, OwnPeriod, Period } from './world/dates';
import { COMMENT, FORM_COMMENT, LECTURER_RATING, SECOND_COMMENT } from './world/questions';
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
  /** If not, whether they have one with every type of question, and each module a form. */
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

/** A history keeps to a few tabs, so that its steps meet. */
const CASTS: TabName[][] = [
  ['phone1'],
  ['phone1', 'phone2'],
  ['phone1', 'laptop1'],
  ['lab1', 'lab2', 'phone1'],
  ['phone1', 'phone2', 'laptop1', 'lab1', 'lab2'],
];

const skew = one(0, -3 * SECOND, 7 * MINUTE, -5 * HOUR);

const OWN_FIELDS: Fields[] = [
  { rating: () => 'q2', text: SECOND_COMMENT },
  { rating: () => LECTURER_RATING, text: SECOND_COMMENT },
  ABOUT_LECTURER,
];

const FORM_FIELDS: Fields[] = [
  { rating: () => 'q2', text: COMMENT },
  IN_FORMS,
  { ...IN_FORMS, text: COMMENT },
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
      steps: fc.array(fc.tuple(pause, fc.nat(29), deedOf(kinds)), {
        maxLength: MOST_STEPS,
        size: 'max',
      }),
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
    .map(({ steps, scene, places, cast, settings, ...rest }): History => {
      const { fields, ...chosen } = { ...settings, ...scene };
      const { length } = scene.steps;
      const placed = [
        ...scene.steps.map((step, place) => ({ place, step })),
        ...steps.slice(0, MOST_STEPS - length).map(([pause, seat, deed], index) => ({
          place: Math.min(places[index]!, length),
          step: [pause, cast[seat % cast.length], ...deed] as Step,
        })),
      ].sort((a, b) => a.place - b.place);
      const all = placed.map(({ step }) => withFields(step, fields));
      return { ...rest, ...chosen, steps: all };
    });

const calendars: Calendar[] = [
  'midSemester',
  'semesterEnds',
  'surveysOverlap',
  'closesWithSemester',
];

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
