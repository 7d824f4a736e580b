import type { Run } from './run';
import { SITUATIONS } from './situations';

/** How many histories reached each situation. */
export class Tally {
  readonly counts = Object.fromEntries(Object.keys(SITUATIONS).map((name) => [name, 0]));
  acts = 0;
  actions = 0;

  get unreached() {
    return Object.keys(this.counts).filter((name) => this.counts[name] === 0);
  }

  add(run: Run) {
    for (const [name, isReached] of Object.entries(SITUATIONS)) {
      if (isReached(run)) this.counts[name]! += 1;
    }
    this.acts += run.ledger.acts.length;
    this.actions += run.world.timeline.filter(({ what }) => typeof what !== 'string').length;
  }
}
