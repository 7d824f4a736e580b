/** Each promise that a history is checked against. */
export const CHECKS = {
  accounted: 'Every stored answer arrived, was overtaken, or was knowingly given up.',
  durable: 'What a page shows is stored while any storage works. If none does, the page says so.',
  tidy: 'An entry that is done with does not stay on a sound disk.',
  told: 'When a session ends, the next screen says truly what became of unsent work.',
  statement: 'An answer is stored and shown only under the words and options that it was given to.',
  words: 'A comment is on the server, unless its writer saw it and changed it or gave it up.',
  revived: 'A refused answer is sent once it can be accepted.',
  unseen: 'Nothing is submitted with an unanswered question that its student was not shown.',
  reopened: 'A submission never locks a module that has been reopened since the click.',
  period:
    'An open, unfinished survey stays on screen when its semester ends. One that closes then says so.',
  dates:
    'A module can be answered on its own days, and takes no write outside them and their grace.',
  login: 'The time of the last login never goes backwards.',
  order: 'An older answer never replaces a newer one.',
  owner: 'Nothing is written for, or shown to, the wrong student.',
  traces: 'Nothing readable of a student is left once their session has ended.',
  thanks: 'Thanks never come before the server has the submission.',
  saved: '"Saved" never shows while an answer of this tab is unsettled.',
  shown: 'A tab never shows an answer older than one that it was given.',
  offline: '"Offline" never shows on a device whose network has given no trouble.',
  overtaking: 'A submission never overtakes an answer.',
  refusal: 'Only what the server had cause to refuse is reported as refused.',
  discard: 'What a student discards is not sent later.',
  drained: 'Once all is well again the queue drains: in 10 s, or in 2 min after several mishaps.',
  running: 'No saga crashes or spins.',
};

export type Check = keyof typeof CHECKS;

export class Violation extends Error {
  override name = 'Violation';

  constructor(
    readonly check: Check,
    detail: string,
  ) {
    super(`Check "${check}" failed: ${detail}.`);
  }
}
