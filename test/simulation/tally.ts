import type { Run } from './run';

const text = (pattern: RegExp) => (run: Run) =>
  run.world.happenings.some(({ what }) => typeof what === 'string' && pattern.test(what));

const action =
  (type: string, matches: (payload: never) => boolean = () => true) =>
  (run: Run) =>
    run.world.happenings.some(
      ({ what }) =>
        typeof what !== 'string' && what.type === type && matches(what.payload as never),
    );

const fate = (fate: string) => (run: Run) => run.ledger.acts.some((act) => act.fate === fate);
const signOutBy = (cause: string) => action('auth/signedOut', (found) => found === cause);
const refusalAs = (reason: string) =>
  action('outbox/entryRefused', ({ refusal }) => refusal === reason);

/** States that a history may reach. Passing checks say little unless histories do reach them. */
export const STATES: Record<string, (run: Run) => boolean> = {
  'an answer arrived': fate('arrived'),
  'a submission arrived': text(/^accepts .*submitted=true/),
  'a queue was recovered from storage': action('outbox/entriesFound'),
  'a student came back to a sealed queue': text(/comes back/),
  'an acknowledgement was lost': text(/acknowledgement is lost/),
  'the server refused a write': text(/^refuses/),
  'the watchdog replaced a socket': action('connection/reconnectDue'),
  'a listener was cancelled': action('modules/modulesFailed'),
  'storage was reported as failing': action('outbox/storageChanged', (to) => to === 'failing'),
  'a refusal was reported: closed': refusalAs('closed'),
  'a refusal was reported: locked': refusalAs('locked'),
  'a refusal was reported: removed': refusalAs('removed'),
  'a student discarded unsent work': fate('discarded'),
  'an act was lost before it was stored': ({ ledger }) =>
    ledger.acts.some((act) => act.fate === 'unstored' && !ledger.isOvertaken(act)),
  'a session ended: idle': signOutBy('idle'),
  'a session ended: expired': signOutBy('expired'),
  'a session ended: in another tab': signOutBy('anotherTab'),
  'both students answered on one device': ({ ledger: { acts } }) =>
    acts.some(({ visit: a }) =>
      acts.some(({ visit: b }) => a.tab.device === b.tab.device && a.student !== b.student),
    ),
};

/** How many histories reached each state. */
export class Tally {
  readonly counts = Object.fromEntries(Object.keys(STATES).map((state) => [state, 0]));
  acts = 0;
  actions = 0;

  add(run: Run) {
    for (const [state, reached] of Object.entries(STATES))
      if (reached(run)) this.counts[state]! += 1;
    this.acts += run.ledger.acts.length;
    this.actions += run.world.happenings.filter(({ what }) => typeof what !== 'string').length;
  }
}
