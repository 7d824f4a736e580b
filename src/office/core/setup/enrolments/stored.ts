/** What the database has, compared with a file in the way that a file's rows are with each other. */
import { asText, isObject, type Child } from '../../../../domain/values';
import type { Context } from '../../survey/context';
import { eachStudent, isAnswered } from '../../survey/records';
import type { Problem } from '../../../tables/problems';
import { readAssignment, type Assignment } from '../teaching/assign';
import { tidy } from '../../../text/words';
import type { EnrolmentOptions, Enrolments, Module } from './file';
import { identityOf } from '../../survey/moduleCode';
import { say, advice } from '../../../text/message';
import { codeOfKey } from '../../../../domain/moduleKey';

export interface PlanOptions extends EnrolmentOptions {
  /** Removes the enrolments that the file lacks. With `module`, only that module's. */
  prune?: boolean;
}

export interface StoredRecord extends Child {
  code: string;
  name: string;
  answered: boolean;
  assignment: Assignment;
  /** `listed` is in the file. `other` is outside a one-class list's module. */
  fate: 'listed' | 'kept' | 'removed' | 'other';
}

/** Records by user key. Only those to be removed keep their `value`, to save memory. */
export type Stored = Map<string, StoredRecord[]>;

export async function readStored(context: Context, enrolments: Enrolments, options: PlanOptions) {
  const stored: Stored = new Map();
  for await (const { userKey, records } of eachStudent(context)) {
    const fateOf = (code: string): StoredRecord['fate'] => {
      if (enrolments.get(userKey)?.modules.has(code)) return 'listed';
      if (options.module && code !== options.module) return 'other';
      return options.prune ? 'removed' : 'kept';
    };
    const describe = ({ key, value }: Child): StoredRecord => {
      const fields = isObject(value) ? value : {};
      // A record that another program made can have any key, so its own code counts too.
      const own = tidy(asText(fields.modulecode));
      const code = own && fateOf(codeOfKey(key)) !== 'listed' ? own : codeOfKey(key);
      const fate = fateOf(code);
      const answered = fate !== 'listed' && isAnswered({ key, value });
      const assignment = readAssignment({ key, value });
      const name = own === code ? asText(fields.modulename) : '';
      return {
        key,
        value: fate === 'removed' ? value : null,
        code,
        name,
        answered,
        assignment,
        fate,
      };
    };
    stored.set(userKey, records.map(describe));
  }
  return stored;
}

function groupRecords(stored: Stored, { allowSimilarCodes }: PlanOptions) {
  const byCode = new Map<string, StoredRecord[]>();
  for (const record of [...stored.values()].flat()) {
    if (!byCode.get(record.code)?.push(record)) byCode.set(record.code, [record]);
  }
  // A code that pruning clears away with no answer lost may be replaced by another spelling.
  const spellings = [...byCode]
    .filter(([, records]) => records.some(({ fate, answered }) => fate !== 'removed' || answered))
    .map(([code]) => [identityOf(code, allowSimilarCodes), code] as const);
  return { byCode, spellings: new Map(spellings) };
}

export interface Comparison {
  problems: Problem[];
  /** New names by code. They also go to the students whom the file lacks. */
  renames: Map<string, string>;
}

/** A module keeps one code and one name. A file that lists most of its students may rename it. */
export function compareModules(enrolments: Enrolments, stored: Stored, options: PlanOptions) {
  const { byCode, spellings } = groupRecords(stored, options);
  const modules = new Set<Module>([...enrolments.values()].flatMap((s) => [...s.modules.values()]));
  const comparison: Comparison = { problems: [], renames: new Map() };
  for (const { code, name, row } of modules) {
    const spelling = spellings.get(identityOf(code, options.allowSimilarCodes));
    if (spelling !== undefined && !byCode.has(code)) {
      const text = say`the module code "${code}" is stored as "${spelling}". ${advice('similarCodes')}`;
      comparison.problems.push({ row, text });
    }
    const staying = (byCode.get(code) ?? []).filter((r) => r.fate !== 'removed' && r.name);
    const [first] = staying;
    if (!first) continue;
    if (2 * staying.filter(({ fate }) => fate === 'listed').length > staying.length) {
      comparison.renames.set(code, name);
    } else if (!staying.some((record) => tidy(record.name) === name)) {
      const text = `${code} is named "${name}", but is stored as "${first.name}". To rename it, import a file with most of its students`;
      comparison.problems.push({ row, text });
    }
  }
  return comparison;
}
