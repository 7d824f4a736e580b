import type { History } from '../history';

/** Two comments in one box. */
export const COMMENTS: Record<string, History> = {
  'a comment that a later one replaces unseen is shown': {
    steps: [
      [0, 'laptop1', 'type', { module: 'ART101' }],
      [0, 'phone1', 'type', { module: 'ART101' }],
    ],
  },
  'a comment that an offline phone never saw is shown when the phone replaces it': {
    steps: [
      [0, 'phone1', 'arrive'],
      [500, 'phone1', 'network', { state: 'down' }],
      [0, 'laptop1', 'type', { module: 'ART101' }],
      [5000, 'phone1', 'type', { module: 'ART101' }],
      [3000, 'phone1', 'network', { state: 'fast' }],
      [8000, 'phone1', 'putBack'],
    ],
  },
  'a write that the SDK held does not replace a comment that came meanwhile': {
    steps: [
      [0, 'phone1', 'arrive'],
      [0, 'laptop1', 'type', { module: 'ART101' }],
      [500, 'phone1', 'network', { state: 'silent' }],
      [0, 'phone1', 'type', { module: 'ART101' }],
    ],
  },
  'a comment in one tab does not erase a draft that only another has shown': {
    steps: [
      [0, 'phone1', 'arrive'],
      [0, 'phone2', 'arrive'],
      [500, 'phone1', 'network', { state: 'down' }],
      [0, 'phone1', 'type', { module: 'ART101' }],
      [1, 'phone2', 'type', { module: 'ART101' }],
    ],
  },
  'typing over an older draft does not erase a later one that only another tab has shown': {
    keptAt: ['phone1', 'laptop1', 'lab2'],
    ownQuestions: true,
    steps: [
      [0, 'phone1', 'arrive'],
      [0, 'phone1', 'network', { state: 'down' }],
      [0, 'phone1', 'type', { module: 'ART101', field: 'q3' }],
      [0, 'phone1', 'localStorage', { full: true }],
      [0, 'phone1', 'type', { module: 'ART101', field: 'q3' }],
      [0, 'phone2', 'type', { module: 'ART101', field: 'q3' }],
      [0, 'phone2', 'switchUser', { how: 'signOut', keep: false }],
    ],
  },
  'a comment that no store has yet taken goes with its tab, though another’s is stored': {
    latencySeed: 378,
    steps: [
      [0, 'phone1', 'arrive'],
      [0, 'phone1', 'localStorage', { full: true }],
      [0, 'phone2', 'type', { module: 'ART101' }],
      [38, 'phone1', 'type', { module: 'ART101' }],
      [0, 'phone1', 'closeTab'],
    ],
  },
  'a comment can be put back while the write that replaces it is on its way': {
    calendar: 'semesterEnds',
    ownQuestions: true,
    steps: [
      [0, 'phone1', 'arrive'],
      [0, 'phone1', 'network', { state: 'down' }],
      [2466, 'laptop1', 'type', { module: 'ART101', field: 'q3' }],
      [1234, 'phone1', 'type', { module: 'ART101', field: 'q3' }],
      [2811, 'phone1', 'submit'],
      [1126, 'phone1', 'network', { state: 'fast' }],
      [0, 'phone2', 'putBack'],
    ],
  },
  'a comment that was refused and then sent does not come back from a disk that recovers': {
    keptAt: ['phone1', 'laptop1', 'lab2'],
    ownQuestions: true,
    steps: [
      [0, 'phone1', 'arrive'],
      [0, 'phone1', 'network', { state: 'down' }],
      [0, 'phone1', 'type', { module: 'ART101', field: 'aboutLecturer/li,na@college,example/q19' }],
      [0, 'phone1', 'removeLecturer', { student: 'ann', module: 'ART101' }],
      [5767, 'phone1', 'storage', { health: 'failing' }],
      [0, 'phone1', 'network', { state: 'fast' }],
      [0, 'phone1', 'wait', { duration: 8000 }],
      [
        0,
        'phone1',
        'addLecturer',
        { student: 'ann', module: 'ART101', lecturer: 'li,na@college,example' },
      ],
      [0, 'phone2', 'type', { module: 'ART101', field: 'aboutLecturer/li,na@college,example/q19' }],
      [6205, 'phone2', 'serverFull', { full: false }],
    ],
  },
  'the page warns while it holds the only copy of a replaced comment': {
    steps: [
      [0, 'phone2', 'arrive'],
      [0, 'phone1', 'arrive'],
      [0, 'phone1', 'network', { state: 'silent' }],
      [0, 'phone1', 'localStorage', { full: true }],
      [127, 'phone1', 'type', { module: 'ART101' }],
      [15, 'phone2', 'storage', { health: 'failing' }],
      [2362, 'phone2', 'type', { module: 'ART101' }],
      [137, 'phone1', 'network', { state: 'fast' }],
      [997, 'phone1', 'wait', { duration: 8000 }],
      [0, 'phone2', 'closeTab'],
    ],
  },
  'a comment that is put back needs no write once the module is submitted with it': {
    steps: [
      [0, 'phone1', 'arrive'],
      [0, 'phone1', 'network', { state: 'down' }],
      [0, 'laptop1', 'type', { module: 'ART101' }],
      [5975, 'laptop1', 'importQuestions', { edition: 'withoutFirst', pace: 20, cutOff: true }],
      [0, 'phone1', 'type', { module: 'ART101' }],
      [0, 'phone1', 'network', { state: 'fast' }],
      [5519, 'lab1', 'submit'],
      [0, 'phone1', 'putBack'],
      [2553, 'phone2', 'answer', { module: 'ART101', field: 'q2' }],
      [458, 'lab2', 'expireToken', { announced: true }],
    ],
  },
};
