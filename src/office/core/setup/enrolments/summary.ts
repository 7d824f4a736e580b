/** An import of enrolments in words, for both front ends. */
import { counted, formatNumber, listed } from '../../../text/words';
import type { Difference, Plan } from './plan';
import { codeOfKey } from '../../../../domain/moduleKey';

type Kind = Difference['kind'];

export const nameOf = (kind: Kind, { prune }: Plan): string =>
  kind !== 'absent' ? kind : prune ? 'removed' : 'not in the file';

export const countOf = (kind: Kind, { differences }: Plan): number =>
  differences.filter((difference) => difference.kind === kind).length;

/** "10 enrolments of 4 students: 2 new, 0 renamed, 8 unchanged, 0 not in the file" */
export function summarise(plan: Plan): string {
  const { enrolments, students } = plan.size;
  const total = (kind: Kind) => `${formatNumber(countOf(kind, plan))} ${nameOf(kind, plan)}`;
  const changed = plan.differences.length - countOf('absent', plan);
  const totals = [
    total('new'),
    total('renamed'),
    ...(countOf('regrouped', plan) > 0 ? [total('regrouped')] : []),
    `${formatNumber(enrolments - changed)} unchanged`,
    total('absent'),
  ];
  return `${counted(enrolments, 'enrolment')} of ${counted(students, 'student')}: ${totals.join(', ')}`;
}

export function describeStayed(stayed: { userKey: string; key: string }[]): string {
  const names = listed(stayed.map(({ userKey, key }) => `${userKey} ${codeOfKey(key)}`));
  return `Not removed after all, because they were answered during the import: ${names}.`;
}
