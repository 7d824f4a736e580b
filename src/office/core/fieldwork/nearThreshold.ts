/** The classes that a little more effort would give results. */
import type { Tallies } from '../results/pass';
import { classOf, timingOf, type Timing } from '../survey/timing';
import { sum } from '../results/statistics';

const MOST_NEEDED = 2;

export interface Near {
  /** How many more responses would meet the threshold. */
  needs: number;
  /** How many of its students can still submit. */
  left: number;
}

/** By the first code of each class that has students. A blank submission is no response. */
export function nearThreshold({ results, turnout, responses }: Tallies, timing: Timing) {
  const byCode = new Map([...turnout.modules.values()].map((module) => [module.code, module]));
  const near = new Map<string, Near>();
  for (const { code, enrolled, submitted } of results.modules) {
    const needs = results.minResponses - (responses.get(code) ?? 0);
    const codes = classOf(timing, code).flatMap((each) => byCode.get(each) ?? []);
    const open = codes.filter((each) => timingOf(timing, each.code).phase === 'open');
    // A student under two of its codes counts once.
    const left = Math.min(enrolled - submitted, sum(open.map((m) => m.enrolled - m.submitted)));
    if (codes[0] && needs > 0 && needs <= Math.min(MOST_NEEDED, left))
      near.set(codes[0].code, { needs, left });
  }
  return near;
}
