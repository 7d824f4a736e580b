import type { History } from '../history';

/** Networks, storage and sessions that fail. */
export const DEVICES: Record<string, History> = {
  'an answer that neither store took is stored once they work again': {
    steps: [
      [0, 'phone1', 'arrive'],
      [500, 'phone1', 'network', { state: 'down' }],
      [0, 'phone1', 'localStorage', { full: true }],
      [0, 'phone1', 'storage', { health: 'failing' }],
      [0, 'phone1', 'answer', { module: 'ART101', field: 'q1' }],
      [0, 'phone1', 'wait', { duration: 12000 }],
    ],
  },
  'an answer that neither store took survives a reload': {
    steps: [
      [0, 'phone1', 'arrive'],
      [500, 'phone1', 'network', { state: 'down' }],
      [0, 'phone1', 'localStorage', { full: true }],
      [0, 'phone1', 'storage', { health: 'failing' }],
      [0, 'phone1', 'answer', { module: 'ART101', field: 'q1' }],
      [100, 'phone1', 'reload'],
    ],
  },
  'the later of two ratings stays, whatever the devices’ clocks say': {
    skews: { phone: 420000, laptop: -18000000 },
    steps: [
      [0, 'phone1', 'arrive'],
      [0, 'phone1', 'network', { state: 'silent' }],
      [0, 'phone1', 'answer', { module: 'ART101', field: 'q1' }],
      [0, 'laptop1', 'answer', { module: 'ART101', field: 'q1' }],
    ],
  },
  'answers that are kept at an offline sign-out are sent at the next sign-in': {
    steps: [
      [0, 'lab1', 'arrive'],
      [500, 'lab1', 'network', { state: 'down' }],
      [0, 'lab1', 'type', { module: 'ART101' }],
      [0, 'lab1', 'signOut', { choice: 'keep' }],
      [0, 'lab1', 'wait', { duration: 8000 }],
    ],
  },
  'a delivered answer is deleted while local storage is full': {
    steps: [
      [0, 'phone1', 'arrive'],
      [500, 'phone1', 'localStorage', { full: true }],
      [0, 'phone1', 'answer', { module: 'ART101', field: 'q1' }],
      [0, 'phone1', 'wait', { duration: 12000 }],
    ],
  },
  'the warning stays until every entry is stored, not just the latest': {
    calendar: 'surveysOverlap',
    steps: [
      [0, 'phone1', 'answer', { module: 'BIO202', field: 'q1' }],
      [0, 'phone2', 'storage', { health: 'full' }],
      [0, 'phone1', 'localStorage', { full: true }],
      [0, 'phone1', 'network', { state: 'down' }],
      [3954, 'phone2', 'submit'],
      [0, 'phone1', 'type', { module: 'ART101' }],
      [16, 'phone2', 'period', { state: 'inGrace' }],
    ],
  },
  'the snapshot is kept up to date while a hanging disk is being read': {
    keptAt: ['laptop1'],
    steps: [
      [0, 'laptop1', 'storage', { health: 'hanging' }],
      [0, 'laptop1', 'answer', { module: 'ART101', field: 'q1' }],
      [0, 'laptop1', 'reload'],
      [998, 'laptop1', 'reload'],
    ],
  },
  'a reload does not go back to the period of a shared snapshot that could not be replaced': {
    keptAt: ['laptop1'],
    calendar: 'surveysOverlap',
    latencySeed: 92,
    steps: [
      [0, 'laptop1', 'clear', { module: 'BIO202', field: 'q2' }],
      [1515, 'laptop1', 'storage', { health: 'full' }],
      [0, 'laptop1', 'answer', { module: 'BIO202', field: 'q1' }],
      [0, 'phone1', 'loseAck', { how: 'halfOpen' }],
      [0, 'phone1', 'submit'],
      [198, 'laptop1', 'type', { module: 'BIO202' }],
      [50, 'laptop1', 'reload'],
    ],
  },
  'Dismiss leaves what is waiting': {
    steps: [
      [0, 'phone1', 'arrive'],
      [500, 'phone1', 'removeModule', { student: 'ann', module: 'BIO202' }],
      [0, 'phone1', 'answer', { module: 'BIO202', field: 'q1' }],
      [2000, 'phone1', 'network', { state: 'down' }],
      [0, 'phone1', 'answer', { module: 'ART101', field: 'q1' }],
      [100, 'phone1', 'answerRefusals', { choice: 'dismiss' }],
    ],
  },
  'a discarded comment takes with it the draft in a tab that was away': {
    keptAt: ['phone1'],
    steps: [
      [0, 'phone1', 'arrive'],
      [500, 'phone1', 'network', { state: 'down' }],
      [0, 'phone1', 'type', { module: 'ART101' }],
      [100, 'phone1', 'closeTab'],
      [0, 'phone2', 'type', { module: 'ART101' }],
      [100, 'phone2', 'signOut', { choice: 'discard' }],
      [7000, 'phone1', 'network', { state: 'fast' }],
      [0, 'phone1', 'restoreTab'],
      [500, 'phone1', 'arrive'],
    ],
  },
  'an offline comment that another device overtakes is shown': {
    steps: [
      [0, 'phone1', 'arrive'],
      [500, 'phone1', 'network', { state: 'down' }],
      [0, 'phone1', 'type', { module: 'ART101' }],
      [3000, 'laptop1', 'type', { module: 'ART101' }],
      [3000, 'phone1', 'network', { state: 'fast' }],
    ],
  },
  'a login record that is sent late does not replace a newer one': {
    steps: [
      [0, 'phone1', 'serverFull', { full: true }],
      [0, 'phone1', 'arrive'],
      [0, 'laptop1', 'arrive'],
    ],
  },
  'an answer given while no storage works is announced': {
    steps: [
      [0, 'phone1', 'arrive'],
      [500, 'phone1', 'localStorage', { full: true }],
      [0, 'phone1', 'storage', { health: 'failing' }],
      [0, 'phone1', 'network', { state: 'down' }],
      [0, 'phone1', 'answer', { module: 'ART101', field: 'q1' }],
      [0, 'phone1', 'switchUser', { how: 'idle' }],
    ],
  },
  'a denied listener is attached again': {
    steps: [
      [0, 'phone1', 'arrive'],
      [0, 'phone1', 'expireToken', { announced: false }],
      [0, 'phone1', 'answer', { module: 'ART101', field: 'q1' }],
    ],
  },
  'a sound socket with nothing to answer is left alone': {
    steps: [
      [0, 'phone1', 'arrive'],
      [0, 'phone1', 'wait', { duration: 12000 }],
      [0, 'phone1', 'answer', { module: 'ART101', field: 'q1' }],
      [0, 'phone1', 'wait', { duration: 12000 }],
    ],
  },
  'a socket that goes half-open after a denial is replaced': {
    steps: [
      [0, 'phone1', 'arrive'],
      [500, 'phone1', 'expireToken', { announced: false }],
      [0, 'phone1', 'period', { state: 'open' }],
      [200, 'phone1', 'breakSockets', { how: 'halfOpen' }],
    ],
  },
  'an overtaken answer from the disk never reaches the screen': {
    steps: [
      [0, 'phone1', 'arrive'],
      [1000, 'phone1', 'network', { state: 'down' }],
      [0, 'phone1', 'answer', { module: 'ART101', field: 'q1' }],
      [1000, 'phone1', 'closeTab'],
      [0, 'phone1', 'storage', { health: 'failing' }],
      [0, 'phone1', 'network', { state: 'fast' }],
      [0, 'phone1', 'answer', { module: 'ART101', field: 'q1' }],
      [1000, 'phone1', 'storage', { health: 'working' }],
      [0, 'phone1', 'submit'],
    ],
  },
  'a sign-out ends a kept session whose tab is closed': {
    keptAt: ['lab2'],
    steps: [
      [0, 'lab1', 'arrive'],
      [0, 'lab2', 'arrive'],
      [0, 'lab2', 'closeTab'],
      [100, 'lab1', 'signOut', { choice: 'discard' }],
      [0, 'lab1', 'wait', { duration: 12000 }],
    ],
  },
  'a socket that goes half-open before the key arrives is replaced': {
    steps: [
      [0, 'phone1', 'switchUser', { how: 'signOut' }],
      [0, 'phone1', 'network', { state: 'silent' }],
    ],
  },
  'a discarded answer that the disk would not delete is never sent': {
    steps: [
      [0, 'phone1', 'answer', { module: 'BIO202', field: 'q1' }],
      [3220, 'phone1', 'answer', { module: 'BIO202', field: 'q2' }],
      [0, 'phone1', 'network', { state: 'silent' }],
      [345, 'phone1', 'storage', { health: 'failing' }],
      [0, 'phone1', 'switchUser', { how: 'signOut' }],
    ],
  },
  'a kept sign-in erases the one that it replaces': {
    keptAt: ['lab2'],
    steps: [
      [0, 'lab1', 'arrive'],
      [0, 'lab2', 'arrive'],
      [0, 'lab2', 'closeTab'],
      [0, 'lab1', 'switchUser', { how: 'idle', keep: true }],
    ],
  },
  'the warning to keep the tab open lasts until the key has come': {
    latencySeed: 541,
    steps: [
      [0, 'phone1', 'type', { module: 'ART101' }],
      [0, 'phone1', 'network', { state: 'silent' }],
      [0, 'laptop1', 'answer', { module: 'BIO202', field: 'q1' }],
      [1042, 'phone1', 'loseAck', { how: 'dropped' }],
      [1028, 'laptop1', 'closeTab'],
      [6936, 'laptop1', 'answer', { module: 'ART101', field: 'q1' }],
      [0, 'phone1', 'period', { state: 'closed' }],
      [0, 'phone1', 'network', { state: 'slow' }],
      [2374, 'laptop1', 'storage', { health: 'full' }],
      [0, 'laptop1', 'reload'],
      [1315, 'laptop1', 'network', { state: 'fast' }],
      [6085, 'phone1', 'closeTab'],
    ],
  },
  'a hanging disk is not taken for a dead socket': {
    steps: [
      [0, 'phone1', 'storage', { health: 'hanging' }],
      [0, 'phone1', 'submit'],
      [6050, 'phone1', 'period', { state: 'closed' }],
      [1312, 'phone1', 'storage', { health: 'working' }],
    ],
  },
  'a request for a token that hangs does not hold up the queue': {
    steps: [
      [0, 'phone1', 'answer', { module: 'BIO202', field: 'q1' }],
      [0, 'phone1', 'period', { state: 'closed' }],
      [185, 'phone1', 'network', { state: 'silent' }],
      [1113, 'phone1', 'clear', { module: 'BIO202', field: 'q1' }],
    ],
  },
  'a reload does not hide an answer that arrived while the listeners were cancelled': {
    steps: [
      [0, 'laptop1', 'type', { module: 'ART101' }],
      [0, 'phone1', 'type', { module: 'ART101' }],
      [1, 'phone1', 'expireToken', { announced: false }],
      [2109, 'phone1', 'reload'],
    ],
  },
  'a kept sign-in’s sealed snapshot does not hide such an answer': {
    latencySeed: 1,
    keptAt: ['phone1'],
    steps: [
      [0, 'laptop1', 'type', { module: 'ART101' }],
      [0, 'phone1', 'type', { module: 'ART101' }],
      [1, 'phone1', 'expireToken', { announced: false }],
      [2300, 'phone1', 'reload'],
    ],
  },
  'a reload while a session is ending still says that work is unsent': {
    steps: [
      [0, 'phone1', 'storage', { health: 'hanging' }],
      [0, 'phone1', 'submit'],
      [0, 'phone1', 'revokeSignIn'],
      [4137, 'phone1', 'reload'],
    ],
  },
  'a socket that died unused is replaced once a new day needs it': {
    calendar: 'surveysOverlap',
    latencySeed: 250,
    steps: [
      [2096, 'phone1', 'switchUser', { how: 'signOut', keep: true }],
      [605, 'phone1', 'network', { state: 'silent' }],
      [407, 'lab1', 'answer', { module: 'BIO202', field: 'q2' }],
      [38, 'lab1', 'breakSockets', { how: 'halfOpen' }],
    ],
  },
  'a cleared rating that no storage took is lost only under the warning': {
    steps: [
      [0, 'phone1', 'answer', { module: 'BIO202', field: 'q1' }],
      [0, 'phone1', 'localStorage', { full: true }],
      [0, 'phone1', 'network', { state: 'down' }],
      [0, 'phone1', 'answer', { module: 'ART101', field: 'q1' }],
      [
        817,
        'phone1',
        'type',
        { module: 'ART101', field: 'aboutLecturer/li,na@college,example/q19' },
      ],
      [0, 'phone1', 'storage', { health: 'failing' }],
      [0, 'phone1', 'clear', { module: 'ART101', field: 'q1' }],
      [1195, 'phone1', 'closeTab'],
    ],
  },
  'a second click that no storage took is lost only under the warning, and the first stays refused':
    {
      steps: [
        [0, 'phone1', 'arrive'],
        [0, 'phone1', 'network', { state: 'silent' }],
        [0, 'phone1', 'type', { module: 'ART101' }],
        [0, 'laptop1', 'type', { module: 'ART101' }],
        [0, 'phone1', 'submit'],
        [1399, 'phone1', 'network', { state: 'fast' }],
        [0, 'phone1', 'storage', { health: 'full' }],
        [6263, 'phone1', 'network', { state: 'down' }],
        [0, 'phone1', 'localStorage', { full: true }],
        [0, 'phone1', 'submit'],
        [0, 'phone1', 'switchUser', { how: 'idle', keep: false }],
      ],
    },
  'an entry that comes back in a later session is sent over a new socket': {
    ownQuestions: true,
    steps: [
      [0, 'lab1', 'answer', { module: 'ART101', field: 'q1' }],
      [0, 'lab2', 'type', { module: 'ART101', field: 'q3' }],
      [1368, 'phone2', 'expireToken', { announced: false }],
      [0, 'lab1', 'storage', { health: 'failing' }],
      [0, 'lab2', 'signOut', { choice: 'discard' }],
      [0, 'phone2', 'submit'],
      [0, 'lab1', 'clear', { module: 'ART101', field: 'aboutLecturer/li,na@college,example/q18' }],
      [689, 'lab1', 'network', { state: 'silent' }],
      [
        441,
        'phone1',
        'answer',
        { module: 'ART101', field: 'aboutLecturer/li,na@college,example/q18' },
      ],
    ],
  },
  'a reload that overtakes a sign-out in another tab still says that work is unsent': {
    keptAt: ['phone1', 'laptop1'],
    steps: [
      [0, 'phone2', 'answer', { module: 'ART101', field: 'q1' }],
      [0, 'phone2', 'signOut', { choice: 'discard' }],
      [0, 'phone1', 'type', { module: 'BIO202' }],
      [0, 'phone2', 'signOut', { choice: 'discard' }],
      [0, 'phone1', 'reload'],
    ],
  },
  'a tab that is still loading goes back to its snapshot after a discard in another': {
    keptAt: ['phone1', 'laptop1', 'lab2'],
    latencySeed: 324,
    ownQuestions: true,
    steps: [
      [0, 'phone1', 'network', { state: 'slow' }],
      [0, 'phone1', 'answer', { module: 'BIO202', field: 'q1' }],
      [0, 'phone1', 'signOut', { choice: 'discard' }],
      [1391, 'phone2', 'answer', { module: 'ART101', field: 'q2' }],
      [1018, 'phone1', 'leaveField'],
      [0, 'phone2', 'period', { state: 'open' }],
      [1206, 'phone2', 'answer', { module: 'ART101', field: 'q1' }],
      [920, 'phone2', 'answer', { module: 'ART101', field: 'q2' }],
    ],
  },
  'a tab that is reloaded in mid-sign-out joins the next student’s kept session': {
    keptAt: ['phone1', 'laptop1'],
    steps: [
      [0, 'phone2', 'storage', { health: 'hanging' }],
      [0, 'phone2', 'answer', { module: 'BIO202', field: 'q1' }],
      [0, 'phone1', 'answer', { module: 'ART101', field: 'q1' }],
      [0, 'phone2', 'switchUser', { how: 'idle', keep: true }],
      [0, 'phone1', 'reload'],
    ],
  },
  'storage recovers while a comment waits for typing to pause': {
    ownQuestions: true,
    steps: [
      [0, 'phone1', 'answer', { module: 'BIO202', field: 'q1' }],
      [13, 'phone1', 'storage', { health: 'full' }],
      [565, 'phone1', 'network', { state: 'silent' }],
      [0, 'phone1', 'localStorage', { full: true }],
      [0, 'phone1', 'type', { module: 'BIO202', field: 'q3' }],
      [84, 'phone1', 'restoreTab'],
    ],
  },
  'a tab loses the race to create the outbox key, and then its token expires': {
    latencySeed: 403,
    steps: [
      [0, 'phone2', 'reload'],
      [0, 'phone1', 'switchUser', { how: 'idle', keep: true }],
      [968, 'phone2', 'expireToken', { announced: false }],
      [0, 'phone2', 'answer', { module: 'ART101', field: 'q1' }],
    ],
  },
  'a clearing is refused while the survey is closed, and an older rating arrives once it reopens': {
    steps: [
      [0, 'phone1', 'answer', { module: 'ART101', field: 'q1' }],
      [0, 'phone1', 'network', { state: 'silent' }],
      [0, 'laptop1', 'clear', { module: 'ART101', field: 'q1' }],
      [0, 'phone1', 'period', { state: 'closed' }],
      [965, 'laptop1', 'period', { state: 'open' }],
      [0, 'laptop1', 'closeTab'],
    ],
  },
};
