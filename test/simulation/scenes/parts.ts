/**
 * Outlines of what random steps alone would seldom reach. Most histories begin with one, with
 * random pauses and choices, and with random steps in between.
 */
import fc from 'fast-check';
import { SECOND } from '../../../src/domain/time';
import type { History, Step } from '../history';
import type { StepKind } from '../steps';
import type { TabName } from '../world/world';

export type Steps = fc.Arbitrary<Step[]>;

/** With its own questionnaire, a history uses other fields, not more, so that its steps still meet. */
export interface Fields {
  rating: (module: string) => string;
  text: string;
}

/** Its first steps, and the settings that they need. */
export type Scene = History & { fields?: Fields };

export const withSettings = (steps: Steps, settings: Partial<Scene> = {}): fc.Arbitrary<Scene> =>
  steps.map((steps) => ({ ...settings, steps }));

const at =
  (tab: TabName) =>
  (kind: StepKind, details?: object): Steps =>
    fc
      .oneof(fc.nat(200), fc.nat(3000))
      .map((pause) => [details ? [pause, tab, kind, details] : [pause, tab, kind]]);
export const phone = at('phone1');
export const secondTab = at('phone2');
export const laptop = at('laptop1');
/** The tab of an office's step means nothing. */
export const office = phone;

export const inOrder = (...parts: Steps[]): Steps =>
  fc.tuple(...parts).map((steps) => steps.flat());
export const either = (...parts: Steps[]): Steps => fc.oneof(...parts);
export const nothing: Steps = fc.constant([]);
export const maybe = (part: Steps) => either(nothing, part);

export const student = 'ann';
export const lose = either(
  phone('network', { state: 'down' }),
  phone('network', { state: 'silent' }),
);
export const goOffline = inOrder(phone('arrive'), lose);
export const reconnect = inOrder(
  maybe(phone('reload')),
  phone('network', { state: 'fast' }),
  phone('wait', { duration: 8 * SECOND }),
);
export const type = phone('type', { module: 'ART101' });
export const rate = either(
  ...['q1', 'q2'].map((field) => phone('answer', { module: 'ART101', field })),
);
export const answer = either(rate, type, inOrder(rate, rate, type));
export const submit = phone('submit');
export const importOneOf = (editions: string[]) =>
  either(...editions.map((edition) => office('importQuestions', { edition })));

/** What gets an answer refused, and what then lets it be accepted. */
export type Obstacle = [raise: Steps, lift: Steps];

export const refusedThenAllowed = (obstacles: Obstacle[]) =>
  either(
    ...obstacles.map(([raise, lift]) =>
      inOrder(
        goOffline,
        answer,
        maybe(submit),
        raise,
        reconnect,
        lift,
        maybe(answer),
        maybe(submit),
      ),
    ),
  );

export const questionsChange = (importQuestions: Steps) =>
  either(
    inOrder(
      goOffline,
      answer,
      importQuestions,
      maybe(laptop('answer', { module: 'ART101', field: 'q1' })),
      reconnect,
    ),
    inOrder(phone('arrive'), importQuestions, answer),
  );
