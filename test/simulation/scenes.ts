/**
 * Outlines of what random steps alone would seldom reach. Most histories begin with one, with
 * random pauses and choices, and with random steps in between.
 */
import fc from 'fast-check';
import { SECOND } from '../../src/domain/time';
import type { Step } from './history';
import type { StepKind } from './steps';
import { EDITIONS, LECTURER, SECOND_LECTURER } from './world/questions';
import type { TabName } from './world/world';

type Steps = fc.Arbitrary<Step[]>;

const at =
  (tab: TabName) =>
  (kind: StepKind, details?: object): Steps =>
    fc
      .oneof(fc.nat(200), fc.nat(3000))
      .map((pause) => [details ? [pause, tab, kind, details] : [pause, tab, kind]]);
const phone = at('phone1');
const laptop = at('laptop1');
/** The tab of an office's step means nothing. */
const office = phone;

const inOrder = (...parts: Steps[]): Steps => fc.tuple(...parts).map((steps) => steps.flat());
const either = (...parts: Steps[]): Steps => fc.oneof(...parts);
const nothing: Steps = fc.constant([]);
const maybe = (part: Steps) => either(nothing, part);

const student = 'ann';
const lose = either(phone('network', { state: 'down' }), phone('network', { state: 'silent' }));
const goOffline = inOrder(phone('arrive'), lose);
const reconnect = inOrder(
  maybe(phone('reload')),
  phone('network', { state: 'fast' }),
  phone('wait', { duration: 8 * SECOND }),
);
const type = phone('type', { module: 'ART101' });
const rate = either(...['q1', 'q2'].map((field) => phone('answer', { module: 'ART101', field })));
const answer = either(rate, type, inOrder(rate, rate, type));
const submit = phone('submit');
const importQuestions = either(
  ...Object.keys(EDITIONS).map((edition) => office('importQuestions', { edition })),
);

/** What gets an answer refused, and what then lets it be accepted. */
const OBSTACLES: [raise: Steps, lift: Steps][] = [
  [office('period', { state: 'closed' }), office('moreTime', { student })],
  [office('period', { state: 'postponed' }), office('period', { state: 'open' })],
  [laptop('submit'), office('reopen', { student })],
  [
    office('removeModule', { student, module: 'ART101' }),
    office('restoreModule', { student, module: 'ART101' }),
  ],
  [
    office('removeLecturer', { student, module: 'ART101' }),
    office('addLecturer', { student, module: 'ART101', lecturer: LECTURER }),
  ],
  [importQuestions, office('importQuestions', { edition: 'original' })],
];

const refusedThenAllowed = either(
  ...OBSTACLES.map(([raise, lift]) =>
    inOrder(goOffline, answer, maybe(submit), raise, reconnect, lift, maybe(answer), maybe(submit)),
  ),
);

const questionsChange = either(
  inOrder(
    goOffline,
    answer,
    importQuestions,
    maybe(laptop('answer', { module: 'ART101', field: 'q1' })),
    reconnect,
  ),
  inOrder(phone('arrive'), importQuestions, answer),
);

const twoComments = inOrder(
  goOffline,
  either(
    inOrder(laptop('type', { module: 'ART101' }), type),
    inOrder(type, laptop('type', { module: 'ART101' })),
  ),
  maybe(submit),
  reconnect,
  maybe(phone('putBack')),
);

const addedWhileSubmitting = inOrder(
  either(inOrder(goOffline, submit), inOrder(submit, lose)),
  either(
    office('addLecturer', { student, module: 'ART101', lecturer: SECOND_LECTURER }),
    office('importQuestions', { edition: 'oneMore' }),
  ),
  phone('wait', { duration: 15 * SECOND }),
  reconnect,
  maybe(phone('answerRefusals', { choice: 'resend' })),
);

const reopenedWhileSubmitting = inOrder(
  phone('arrive'),
  either(phone('loseAck', { how: 'halfOpen' }), inOrder(lose, laptop('submit'))),
  submit,
  office('reopen', { student }),
  reconnect,
  maybe(submit),
);

const storageFails = inOrder(
  either(phone('arrive'), goOffline, goOffline),
  phone('localStorage', { full: true }),
  either(
    ...['working', 'failing', 'full', 'hanging'].map((health) => phone('storage', { health })),
  ),
  answer,
  either(nothing, phone('closeTab'), phone('closeTab'), phone('reload')),
);

const leavesOffline = inOrder(
  goOffline,
  answer,
  either(...['keep', 'discard'].map((choice) => phone('signOut', { choice }))),
  phone('wait', { duration: 8 * SECOND }),
);

export const scene: Steps = fc.oneof(
  { weight: 8, arbitrary: nothing },
  { weight: 6, arbitrary: refusedThenAllowed },
  { weight: 3, arbitrary: questionsChange },
  { weight: 2, arbitrary: twoComments },
  { weight: 1, arbitrary: addedWhileSubmitting },
  { weight: 1, arbitrary: reopenedWhileSubmitting },
  { weight: 2, arbitrary: storageFails },
  { weight: 1, arbitrary: leavesOffline },
);
