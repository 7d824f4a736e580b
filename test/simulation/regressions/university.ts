import type { History } from '../history';

const student = 'ann';

/** Options, forms, modules' own dates, and two surveys at once. */
export const UNIVERSITY: Record<string, History> = {
  'a rating that the SDK held is not stored under reversed options': {
    forms: true,
    steps: [
      [0, 'phone1', 'arrive'],
      [500, 'phone1', 'network', { state: 'silent' }],
      [0, 'phone1', 'answer', { module: 'ART101', field: 'q1' }],
      [500, 'phone1', 'importQuestions', { edition: 'optionsReversed' }],
    ],
  },
  'an offline choice is refused while its module lacks the form, and then arrives': {
    forms: true,
    steps: [
      [0, 'phone1', 'arrive'],
      [500, 'phone1', 'network', { state: 'down' }],
      [0, 'phone1', 'answer', { module: 'ART101', field: 'q5' }],
      [0, 'phone1', 'forms', { module: 'ART101', forms: 'none' }],
      [0, 'phone1', 'network', { state: 'fast' }],
      [8000, 'phone1', 'forms', { module: 'ART101', forms: 'own' }],
    ],
  },
  'a submission waits for a form that was added meanwhile': {
    forms: true,
    steps: [
      [0, 'phone1', 'arrive'],
      [500, 'phone1', 'network', { state: 'down' }],
      [0, 'phone1', 'submit'],
      [0, 'phone1', 'forms', { module: 'ART101', forms: 'more' }],
      [0, 'phone1', 'wait', { duration: 5000 }],
    ],
  },
  'a module is submitted though the other has closed meanwhile': {
    steps: [
      [0, 'phone1', 'arrive'],
      [500, 'phone1', 'network', { state: 'down' }],
      [0, 'phone1', 'answer', { module: 'ART101', field: 'q1' }],
      [0, 'phone1', 'type', { module: 'BIO202' }],
      [0, 'phone1', 'submit'],
      [0, 'phone1', 'moduleDates', { module: 'BIO202', state: 'closed' }],
    ],
  },
  'a second click keeps the waiting submission of a module that closed at midnight': {
    calendar: 'dayEnds',
    moduleDates: { ART101: 'lastDay', BIO202: 'tomorrow' },
    steps: [
      [0, 'phone1', 'arrive'],
      [500, 'phone1', 'network', { state: 'down' }],
      [0, 'phone1', 'submit'],
      [9000, 'phone1', 'submit'],
    ],
  },
  'more time in the survey does not open a module that has its own closing day': {
    steps: [
      [0, 'phone1', 'arrive'],
      [500, 'phone1', 'network', { state: 'down' }],
      [0, 'phone1', 'answer', { module: 'ART101', field: 'q1' }],
      [0, 'phone1', 'moduleDates', { module: 'ART101', state: 'closed' }],
      [0, 'phone1', 'moreTime', { student }],
      [0, 'phone1', 'network', { state: 'fast' }],
      [8000, 'phone1', 'moreTime', { student, module: 'ART101' }],
    ],
  },
  'the same question is answered offline in both surveys': {
    midterm: 'open',
    steps: [
      [0, 'phone1', 'arrive'],
      [2000, 'phone1', 'network', { state: 'down' }],
      [0, 'phone1', 'answer', { module: 'ART101', field: 'q1' }],
      [0, 'phone1', 'submit'],
      [0, 'phone1', 'changeSurvey'],
      [500, 'phone1', 'answer', { module: 'ART101', field: 'q1' }],
      [0, 'phone1', 'submit'],
    ],
  },
  'a click in a tab that cannot read an earlier one does not take its other module away': {
    calendar: 'dayEnds',
    moduleDates: { ART101: 'lastDay', BIO202: 'tomorrow' },
    steps: [
      [0, 'phone1', 'arrive'],
      [0, 'phone2', 'arrive'],
      [500, 'phone1', 'network', { state: 'down' }],
      [0, 'phone1', 'localStorage', { full: true }],
      [0, 'phone1', 'storage', { health: 'failing' }],
      [0, 'phone1', 'submit'],
      [9000, 'phone2', 'submit'],
    ],
  },
  'the submission of one module does not erase the refusal of the other’s': {
    moduleDates: { BIO202: 'later' },
    steps: [
      [0, 'phone1', 'arrive'],
      [500, 'phone1', 'network', { state: 'down' }],
      [0, 'phone1', 'submit'],
      [0, 'phone1', 'moduleDates', { module: 'ART101', state: 'closed' }],
      [0, 'phone1', 'moduleDates', { module: 'BIO202', state: 'open' }],
      [0, 'phone1', 'network', { state: 'fast' }],
      [8000, 'phone1', 'submit'],
    ],
  },
  'a click that was held back stays refused for a module that the next one leaves out': {
    steps: [
      [0, 'phone1', 'arrive'],
      [0, 'phone1', 'network', { state: 'down' }],
      [0, 'phone1', 'submit'],
      [0, 'phone1', 'removeModule', { student, module: 'BIO202' }],
      [0, 'phone1', 'importQuestions', { edition: 'oneMore' }],
      [0, 'phone1', 'network', { state: 'fast' }],
      [2628, 'phone1', 'submit'],
    ],
  },
  'a submission is split while no storage works, and the tab closes': {
    steps: [
      [0, 'phone1', 'arrive'],
      [500, 'phone1', 'network', { state: 'down' }],
      [0, 'phone1', 'submit'],
      [500, 'phone1', 'moduleDates', { module: 'ART101', state: 'closed' }],
      [0, 'phone1', 'localStorage', { full: true }],
      [0, 'phone1', 'storage', { health: 'failing' }],
      [0, 'phone1', 'network', { state: 'fast' }],
      [8000, 'phone1', 'closeTab'],
    ],
  },
  'a student whose survey is slow to load is not moved to the next': {
    skews: { phone: 420000, laptop: -3000, lab: -3000 },
    latencySeed: 582,
    calendar: 'surveysOverlap',
    steps: [
      [0, 'phone1', 'network', { state: 'slow' }],
      [0, 'phone1', 'loseAck', { how: 'dropped' }],
      [0, 'phone1', 'type', { module: 'BIO202', field: 'q3' }],
    ],
  },
  'a page whose token has expired unannounced follows the surveys again after midnight': {
    calendar: 'surveysOverlap',
    steps: [
      [0, 'phone1', 'arrive'],
      [0, 'phone1', 'expireToken', { announced: false }],
    ],
  },
};
