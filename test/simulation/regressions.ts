import type { History } from './history';

/** Histories that once failed a check, each named for what must hold. */
export const REGRESSIONS: Record<string, History> = {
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
};
