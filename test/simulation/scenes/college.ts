import fc from 'fast-check';
import { SECOND } from '../../../src/domain/time';
import {
  COLLEGE_EDITIONS,
  LECTURER,
  LECTURER_COMMENT,
  LECTURER_RATING,
  SECOND_LECTURER,
} from '../world/questions';
import { answer, either, goOffline, importOneOf, inOrder, laptop, lose, maybe } from './parts';
import { nothing, office, phone, questionsChange, reconnect, refusedThenAllowed } from './parts';
import {
  secondTab,
  student,
  submit,
  type,
  withSettings,
  type Fields,
  type Obstacle,
} from './parts';

export const ABOUT_LECTURER: Fields = { rating: () => LECTURER_RATING, text: LECTURER_COMMENT };

const importQuestions = importOneOf(COLLEGE_EDITIONS);

const OBSTACLES: Obstacle[] = [
  [office('period', { state: 'closed' }), office('moreTime', { student })],
  [office('period', { state: 'postponed' }), office('period', { state: 'open' })],
  [laptop('submit'), office('reopen', { student })],
  [
    office('removeModule', { student, module: 'ART101' }),
    office('restoreModule', { student, module: 'ART101' }),
  ],
  [importQuestions, office('importQuestions', { edition: 'original' })],
];

const lecturerRemoved = withSettings(
  refusedThenAllowed([
    [
      office('removeLecturer', { student, module: 'ART101' }),
      office('addLecturer', { student, module: 'ART101', lecturer: LECTURER }),
    ],
  ]),
  { ownQuestions: true, fields: ABOUT_LECTURER },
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

/** Two tabs type in one box, and may not hear of each other's latest draft. */
const typeInEitherTab = either(type, secondTab('type', { module: 'ART101' }));
const twoTabs = inOrder(
  secondTab('arrive'),
  goOffline,
  type,
  maybe(phone('localStorage', { full: true })),
  typeInEitherTab,
  typeInEitherTab,
  maybe(typeInEitherTab),
  either(nothing, phone('closeTab'), secondTab('signOut', { choice: 'discard' })),
  reconnect,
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

const anyQuestions = withSettings(
  fc.oneof(
    { weight: 8, arbitrary: nothing },
    { weight: 5, arbitrary: refusedThenAllowed(OBSTACLES) },
    { weight: 3, arbitrary: questionsChange(importQuestions) },
    { weight: 2, arbitrary: twoComments },
    { weight: 1, arbitrary: twoTabs },
    { weight: 1, arbitrary: addedWhileSubmitting },
    { weight: 1, arbitrary: reopenedWhileSubmitting },
    { weight: 2, arbitrary: storageFails },
    { weight: 1, arbitrary: leavesOffline },
  ),
);

export const scene = fc.oneof(
  { weight: 24, arbitrary: anyQuestions },
  { weight: 1, arbitrary: lecturerRemoved },
);
