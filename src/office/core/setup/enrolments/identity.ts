import { fingerprintOfEach } from '../../database/fingerprint';
import type { Change } from '../../survey/change';
import type { Enrolments } from './file';
import type { PlanOptions } from './stored';

export type ImportIdentity = Pick<Change, 'source' | 'prunes' | 'replaces'>;

/**
 * Which unfinished imports this one finishes: those of the same enrolments, whatever the file's name
 * or order, and all of them if it leaves nothing but its own.
 */
export function identityOfImport(enrolments: Enrolments, options: PlanOptions): ImportIdentity {
  const lines = Array.from(enrolments.values(), ({ email, modules, groups }) =>
    JSON.stringify([email, [...modules.keys()].sort().map((code) => [code, groups?.get(code)])]),
  );
  return {
    source: fingerprintOfEach(lines.sort()),
    prunes: options.prune,
    replaces: options.prune && !options.module ? ['importEnrolments', 'restore'] : [],
  };
}
