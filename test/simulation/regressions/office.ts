import type { History } from '../history';
import { LECTURER, LECTURER_COMMENT, LECTURER_RATING, SECOND_LECTURER } from '../world/questions';

const student = 'ann';

/** The survey changes under a student. */
export const OFFICE: Record<string, History> = {
  'a comment that was refused as closed is sent when the office gives more time': {
    steps: [
      [0, 'phone1', 'type', { module: 'ART101' }],
      [1330, 'phone1', 'period', { state: 'closed' }],
      [2260, 'phone1', 'moreTime', { student }],
    ],
  },
  'an answer is sent if more time comes just as it is refused': {
    steps: [
      [0, 'phone1', 'arrive'],
      [500, 'phone1', 'answer', { module: 'ART101', field: 'q1' }],
      [0, 'phone1', 'period', { state: 'closed' }],
      [825, 'phone1', 'moreTime', { student }],
    ],
  },
  'typing after a reopening does not erase the comment that was refused as locked': {
    steps: [
      [0, 'phone1', 'type', { module: 'ART101' }],
      [0, 'laptop1', 'submit'],
      [6269, 'phone1', 'reopen', { student }],
      [191, 'phone1', 'type', { module: 'ART101' }],
    ],
  },
  'a refused rating is sent before the next submission': {
    steps: [
      [0, 'phone1', 'answer', { module: 'ART101', field: 'q2' }],
      [0, 'phone1', 'period', { state: 'closed' }],
      [990, 'phone1', 'moreTime', { student }],
      [82, 'phone1', 'submit'],
    ],
  },
  'a submission goes though an earlier one was refused': {
    steps: [
      [0, 'phone1', 'submit'],
      [0, 'phone1', 'period', { state: 'closed' }],
      [3000, 'phone1', 'moreTime', { student }],
      [500, 'phone1', 'submit'],
    ],
  },
  'an offline rating stays with its statement when the one before is left out': {
    steps: [
      [0, 'phone1', 'arrive'],
      [500, 'phone1', 'network', { state: 'down' }],
      [0, 'phone1', 'answer', { module: 'ART101', field: 'q1' }],
      [0, 'phone1', 'answer', { module: 'BIO202', field: 'q2' }],
      [0, 'phone1', 'importQuestions', { edition: 'withoutFirst' }],
    ],
  },
  'a rating that the SDK held stays with its statement': {
    steps: [
      [0, 'phone1', 'arrive'],
      [500, 'phone1', 'network', { state: 'silent' }],
      [0, 'phone1', 'answer', { module: 'ART101', field: 'q1' }],
      [500, 'phone1', 'importQuestions', { edition: 'swapped' }],
    ],
  },
  'a rating that a tab with the old questions sends is not shown under the new ones': {
    steps: [
      [0, 'phone1', 'arrive'],
      [0, 'phone1', 'network', { state: 'silent' }],
      [0, 'phone1', 'importQuestions', { edition: 'swapped' }],
      [0, 'phone1', 'network', { state: 'fast' }],
      [965, 'phone2', 'answer', { module: 'BIO202', field: 'q2' }],
    ],
  },
  'two equal ratings of the same moment both stay on screen': {
    steps: [
      [0, 'phone1', 'answer', { module: 'ART101', field: 'q1' }],
      [0, 'phone1', 'answer', { module: 'ART101', field: 'q2' }],
    ],
  },
  'two ratings that the SDK held both arrive when their statements have changed places': {
    steps: [
      [0, 'phone1', 'arrive'],
      [0, 'phone1', 'network', { state: 'silent' }],
      [0, 'phone1', 'answer', { module: 'ART101', field: 'q1' }],
      [10, 'phone1', 'answer', { module: 'ART101', field: 'q2' }],
      [0, 'phone1', 'importQuestions', { edition: 'swapped' }],
    ],
  },
  'a submission that is sent twice does not lock modules that were reopened in between': {
    steps: [
      [0, 'phone1', 'arrive'],
      [0, 'phone1', 'loseAck', { how: 'halfOpen' }],
      [0, 'phone1', 'submit'],
      [766, 'phone1', 'reopen', { student }],
    ],
  },
  'an expired token is not taken for a change of questions': {
    ownQuestions: true,
    steps: [
      [0, 'phone1', 'type', { module: 'ART101', field: 'q3' }],
      [415, 'phone1', 'expireToken', { announced: false }],
    ],
  },
  'a rating that arrives between an import’s check and its write stays with its statement': {
    steps: [
      [0, 'phone1', 'arrive'],
      [0, 'phone1', 'importQuestions', { edition: 'withoutFirst', pace: 1000 }],
      [2300, 'phone1', 'answer', { module: 'ART101', field: 'q1' }],
    ],
  },
  'an answer waits through an import’s pause': {
    steps: [
      [0, 'phone1', 'importQuestions', { edition: 'swapped', cutOff: true }],
      [0, 'phone1', 'type', { module: 'ART101' }],
      [0, 'phone1', 'wait', { duration: 8000 }],
    ],
  },
  'a comment that is being typed is not shown under a reworded question': {
    steps: [
      [0, 'phone1', 'type', { module: 'ART101' }],
      [0, 'phone1', 'importQuestions', { edition: 'reworded' }],
    ],
  },
  'an open survey stays on screen in the next semester': {
    calendar: 'semesterEnds',
    steps: [
      [0, 'phone1', 'wait', { duration: 8000 }],
      [0, 'phone1', 'arrive'],
    ],
  },
  'a survey that closes on its semester’s last day says so on the next': {
    calendar: 'closesWithSemester',
    steps: [
      [0, 'phone1', 'wait', { duration: 8000 }],
      [0, 'phone1', 'arrive'],
    ],
  },
  'a submission waits for a statement that was added meanwhile': {
    steps: [
      [0, 'phone1', 'arrive'],
      [0, 'phone1', 'network', { state: 'down' }],
      [0, 'phone1', 'submit'],
      [0, 'phone1', 'importQuestions', { edition: 'oneMore' }],
      [0, 'phone1', 'wait', { duration: 5000 }],
    ],
  },
  'a submission that the SDK held waits for a lecturer who was added meanwhile': {
    ownQuestions: true,
    steps: [
      [0, 'phone1', 'arrive'],
      [500, 'phone1', 'submit'],
      [190, 'phone1', 'network', { state: 'silent' }],
      [0, 'phone1', 'addLecturer', { student, module: 'ART101', lecturer: SECOND_LECTURER }],
      [0, 'phone1', 'wait', { duration: 20000 }],
    ],
  },
  'an offline submission does not lock modules that were reopened meanwhile': {
    steps: [
      [0, 'phone1', 'arrive'],
      [0, 'phone1', 'network', { state: 'down' }],
      [0, 'laptop1', 'submit'],
      [0, 'phone1', 'submit'],
      [1000, 'phone1', 'reopen', { student }],
    ],
  },
  'a submission waits for a refused answer while the page cannot read the records': {
    calendar: 'semesterEnds',
    ownQuestions: true,
    steps: [
      [0, 'phone1', 'answer', { module: 'ART101', field: LECTURER_RATING }],
      [0, 'laptop1', 'importQuestions', { edition: 'commentMoved', pace: 300, cutOff: true }],
      [0, 'phone1', 'removeModule', { student: 'ann', module: 'ART101' }],
      [0, 'phone1', 'wait', { duration: 8000 }],
      [0, 'phone1', 'restoreModule', { student: 'ann', module: 'ART101' }],
      [4376, 'laptop1', 'answer', { module: 'BIO202', field: LECTURER_RATING }],
      [0, 'phone1', 'submit'],
      [546, 'phone1', 'removeModule', { student: 'ann', module: 'BIO202' }],
      [143, 'phone1', 'network', { state: 'fast' }],
      [32, 'phone1', 'expireToken', { announced: false }],
    ],
  },
  'a rating that another tab cleared stays empty when its statement moves': {
    steps: [
      [0, 'lab2', 'answer', { module: 'BIO202', field: 'q2' }],
      [0, 'lab1', 'clear', { module: 'BIO202', field: 'q2' }],
      [140, 'lab1', 'importQuestions', { edition: 'swapped', pace: 1500 }],
    ],
  },
  'an older rating does not come back over a cleared one whose statement has moved': {
    steps: [
      [0, 'phone1', 'arrive'],
      [0, 'phone1', 'network', { state: 'silent' }],
      [0, 'phone1', 'answer', { module: 'ART101', field: 'q2' }],
      [0, 'laptop1', 'clear', { module: 'ART101', field: 'q2' }],
      [0, 'phone1', 'importQuestions', { edition: 'withoutFirst' }],
    ],
  },
  'a waiting rating moves into a field that another statement’s cleared rating leaves': {
    steps: [
      [0, 'phone1', 'arrive'],
      [0, 'phone1', 'network', { state: 'down' }],
      [0, 'phone1', 'answer', { module: 'ART101', field: 'q1' }],
      [0, 'laptop1', 'clear', { module: 'ART101', field: 'q2' }],
      [0, 'phone1', 'importQuestions', { edition: 'swapped' }],
    ],
  },
  'a page that was offline may hear of new questions before it hears that a rating was cleared': {
    latencySeed: 482,
    steps: [
      [0, 'phone1', 'type', { module: 'ART101' }],
      [0, 'lab2', 'answer', { module: 'BIO202', field: 'q1' }],
      [3004, 'lab2', 'signOut', { choice: 'stay' }],
      [0, 'phone1', 'network', { state: 'down' }],
      [0, 'lab1', 'clear', { module: 'BIO202', field: 'q1' }],
      [95, 'phone1', 'importQuestions', { edition: 'swapped', pace: 20 }],
    ],
  },
  'a module that is restored while the submission travels stays unsubmitted': {
    latencySeed: 217,
    steps: [
      [0, 'phone1', 'submit'],
      [0, 'laptop1', 'removeModule', { student: 'ann', module: 'ART101' }],
      [222, 'phone1', 'restoreModule', { student: 'ann', module: 'ART101' }],
    ],
  },
  'a page may hear of new questions before it hears that a module was removed': {
    steps: [
      [0, 'laptop1', 'type', { module: 'ART101' }],
      [0, 'phone2', 'arrive'],
      [2532, 'phone2', 'expireToken', { announced: true }],
      [0, 'phone2', 'removeModule', { student: 'ann', module: 'ART101' }],
      [0, 'phone2', 'importQuestions', { edition: 'reworded', pace: 1500, cutOff: false }],
      [144, 'phone2', 'network', { state: 'silent' }],
      [713, 'phone2', 'answerRefusals', { choice: 'dismiss' }],
    ],
  },
  'a submission is refused with an answer whose refusal was on its way': {
    latencySeed: 895,
    forms: true,
    steps: [
      [0, 'phone1', 'arrive'],
      [0, 'phone1', 'network', { state: 'silent' }],
      [0, 'phone1', 'type', { module: 'ART101', field: 'q7' }],
      [694, 'phone1', 'period', { state: 'postponed' }],
      [0, 'phone1', 'network', { state: 'fast' }],
      [673, 'phone1', 'wait', { duration: 8000 }],
      [0, 'phone1', 'period', { state: 'open' }],
      [144, 'phone1', 'submit'],
    ],
  },
  'a rating is not taken to have arrived when an equal one of the same moment has its field': {
    steps: [
      [0, 'phone1', 'arrive'],
      [0, 'phone1', 'revokeSignIn'],
      [0, 'phone1', 'answer', { module: 'ART101', field: 'q2' }],
      [0, 'phone1', 'answer', { module: 'ART101', field: 'q1' }],
      [0, 'phone1', 'importQuestions', { edition: 'withoutFirst' }],
    ],
  },
  'a tab that waits out a pause finds its dead socket at the next try': {
    steps: [
      [0, 'lab1', 'importQuestions', { edition: 'reworded', pace: 1500, cutOff: true }],
      [6905, 'laptop1', 'restoreTab'],
      [0, 'phone1', 'submit'],
      [0, 'phone2', 'period', { state: 'closed' }],
      [841, 'phone1', 'answer', { module: 'ART101', field: 'q2' }],
      [0, 'phone1', 'breakSockets', { how: 'halfOpen' }],
    ],
  },
  'a rating of a removed lecturer is cleared with no write, in a module submitted without it': {
    ownQuestions: true,
    steps: [
      [0, 'phone1', 'arrive'],
      [0, 'laptop1', 'submit'],
      [0, 'phone1', 'reload'],
      [0, 'phone1', 'answer', { module: 'BIO202', field: LECTURER_RATING }],
      [0, 'laptop1', 'removeLecturer', { student, module: 'ART101' }],
      [132, 'phone1', 'clear', { module: 'ART101', field: LECTURER_RATING }],
    ],
  },
  'a lecturer who comes back is not unseen by a student who erased a comment on them': {
    ownQuestions: true,
    steps: [
      [0, 'phone1', 'answer', { module: 'ART101', field: LECTURER_RATING }],
      [0, 'phone1', 'type', { module: 'ART101', field: LECTURER_COMMENT }],
      [0, 'phone1', 'removeLecturer', { student, module: 'ART101' }],
      [0, 'phone1', 'erase', { module: 'ART101', field: LECTURER_COMMENT }],
      [374, 'phone1', 'addLecturer', { student, module: 'ART101', lecturer: LECTURER }],
      [0, 'phone1', 'submit'],
      [0, 'phone1', 'crashBrowser'],
    ],
  },
};
