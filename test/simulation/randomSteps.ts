import fc from 'fast-check';
import { SECOND } from '../../src/domain/time';
import type { StepKind } from './steps';
import { EVERYONE } from './world/college';
import { OWN_DAYS, type OwnPeriod } from './world/dates';
import { MODULES } from './world/modules';
import { COLLEGE_EDITIONS, LECTURER, RATINGS, SECOND_LECTURER } from './world/questions';
import { UNIVERSITY_EDITIONS } from './world/questions';

const one = fc.constantFrom;
const anyModule = one(...MODULES);
const place = { module: anyModule, field: one(...RATINGS) };
/** Every tab begins with Ann. */
const student = one('ann', ...EVERYONE);
const enrolment = { student, module: anyModule };
const how = one('dropped', 'halfOpen');

const period = one('open', 'closed', 'inGrace', 'open', 'postponed');
export const ownPeriod = one(...(Object.keys(OWN_DAYS) as OwnPeriod[]));
const imported = (editions: string[]) => ({
  edition: one(...editions),
  pace: one(20, 300, 1500),
  cutOff: one(false, false, true),
});

/** Each kind's weight, and its details. */
export type Kinds = Partial<Record<StepKind, [number, Record<string, fc.Arbitrary<unknown>>?]>>;

export const COLLEGE_KINDS: Kinds = {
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

export const UNIVERSITY_KINDS: Kinds = {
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
export const pause = fc.oneof(...[20, 200, 1500, 7000].map((max) => fc.nat(max)));

export const deedOf = (kinds: Kinds) =>
  fc.oneof(
    ...Object.entries(kinds).map(([kind, [weight, details]]) => ({
      weight,
      arbitrary: details
        ? fc.tuple(fc.constant(kind), fc.record(details, { noNullPrototype: true }))
        : fc.tuple(fc.constant(kind)),
    })),
  );
