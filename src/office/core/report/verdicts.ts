/** What a summary says of one mean: how it stands beside others', and how it has moved. */
import { periodOf } from '../../../domain/surveyId';
import { counted, periodInShort } from '../../text/words';
import type { Estimate } from '../results/statistics';
import { lastChange, type Way } from './change';
import { departmentOf } from './departmentMeans';
import { meansOfBattery } from './figures';
import { formatMean, standing } from './means';
import type { Release } from './release';
import type { Subject } from './subjects';

interface Finding {
  way: Way;
  words: string;
  /** What follows the words where there is room. */
  detail: string;
}

/** The department's mean, or the college's where the reader has only that. */
function benchmarkOf(release: Release, { module, formName, battery }: Subject) {
  const candidates = [
    { name: 'department', means: departmentOf(release, module, formName)?.means ?? [] },
    { name: 'college', means: release.college[formName] },
  ];
  for (const { name, means } of candidates) {
    const estimate = battery && meansOfBattery(means, battery)?.overall;
    if (estimate?.n) return { name, estimate };
  }
  return null;
}

const WAYS: Partial<Record<string, Way>> = { Above: 'up', Below: 'down' };

function standingOf(own: Estimate, name: string, other: Estimate): Finding {
  const found = standing(own, other);
  const way = WAYS[found];
  return {
    way: way ?? 'level',
    words: `${way ? found : 'No clear gap to'} the ${name}`,
    detail: ` (${formatMean(other.mean)})`,
  };
}

function changeOf({ settings }: Release, subject: Subject): Finding | null {
  const { feedback, form, battery, ofGroups } = subject;
  // Some groups and the whole module differ for other reasons than time.
  const runs = feedback.earlier.filter((run) => run.ofGroups === ofGroups);
  const change = battery && lastChange(runs, feedback, form, battery);
  if (!change) return null;
  const { way, now, then, shared } = change;
  const size = formatMean(Math.abs((now.mean ?? 0) - (then.estimate.mean ?? 0)));
  const basis = shared
    ? `, on the ${counted(shared, 'statement')} asked both times`
    : ` (${formatMean(then.estimate.mean)})`;
  return {
    way,
    words: { up: `Up ${size}`, down: `Down ${size}`, level: 'No clear change' }[way],
    detail: ` since ${periodInShort(periodOf(then.label), settings)}${basis}`,
  };
}

/** Null if the subject has no mean. `mark` is the one that it is compared with. */
export function verdictsOn(release: Release, subject: Subject) {
  const estimate = subject.feedback.means[0]?.overall;
  if (!estimate?.n) return null;
  const benchmark = benchmarkOf(release, subject);
  const findings = [
    benchmark && standingOf(estimate, benchmark.name, benchmark.estimate),
    changeOf(release, subject),
  ];
  return { estimate, mark: benchmark?.estimate.mean, findings: findings.filter((f) => f !== null) };
}
