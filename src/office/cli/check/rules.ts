import { isDeepStrictEqual } from 'node:util';
import type { Settings } from '../../../domain/settings';
import type { Auth, Call, RuleCase, Verdict } from '../../../site/ruleCases/ruleCase';
import { REMOVE_SCRATCH, RESET_SCRATCH } from '../../../site/ruleCases/scratch';
import { generateRules } from '../../../site/rules';
import { messageOf } from '../../text/failure';
import { counted } from '../../text/words';
import { DatabaseError, type Connection } from '../database/connect';
import { DEPLOY, faultIf, someOf, type Finding } from './finding';

/** Only an administrator may read the rules, so this also proves the credentials. */
export const readRules = ({ database }: Connection): Promise<unknown> =>
  database.read('.settings/rules');

export const areRulesOf = (settings: Settings, live: unknown): boolean =>
  isDeepStrictEqual(live, generateRules(settings));

export const checkRules = (live: unknown, settings: Settings): Finding => ({
  summary: 'the live rules are the generated ones.',
  faults: faultIf(
    !areRulesOf(settings, live),
    'The live rules are not those that this release generates from these settings.',
    DEPLOY,
  ),
});

async function verdictOn({ send }: Connection, call: Call, auth: Auth): Promise<Verdict> {
  // A shallow read does not download everyone's answers when the rules wrongly allow it.
  const brief: Record<string, string> =
    call.method === 'GET' ? { shallow: 'true' } : { print: 'silent' };
  try {
    await send(call, { ...brief, auth_variable_override: JSON.stringify(auth) });
    return 'allowed';
  } catch (error) {
    if (error instanceof DatabaseError && error.status === 401) return 'refused';
    throw error;
  }
}

export interface Progress {
  signal: AbortSignal;
  onCase: (done: number) => void;
}

/** The cases that get the wrong verdict. The scratch period is removed however this ends. */
async function failingCases(connection: Connection, cases: Required<RuleCase>[], run: Progress) {
  const { database } = connection;
  const failing: RuleCase[] = [];
  let needsReset = true;
  try {
    for (const [index, ruleCase] of cases.entries()) {
      const { call, auth, given } = ruleCase;
      const hasGiven = Object.keys(given).length > 0;
      run.signal.throwIfAborted();
      if (needsReset) await database.update(RESET_SCRATCH);
      if (hasGiven) await database.update(given);
      const verdict = await verdictOn(connection, call, auth);
      if (verdict !== ruleCase.verdict) failing.push(ruleCase);
      needsReset = hasGiven || (verdict === 'allowed' && call.method !== 'GET');
      run.onCase(index + 1);
    }
    return failing;
  } finally {
    await database.update(REMOVE_SCRATCH).catch((cause: unknown) => {
      const problem = 'The scratch period could not be removed. The next check removes it.';
      throw new Error(`${problem} ${messageOf(cause)}`, { cause });
    });
  }
}

export async function checkCalls(
  connection: Connection,
  cases: Required<RuleCase>[],
  progress: Progress,
): Promise<Finding> {
  const failing = await failingCases(connection, cases, progress);
  const wrongly = (given: Verdict, expected: Verdict) => {
    const names = failing.filter(({ verdict }) => verdict === expected).map(({ name }) => name);
    return faultIf(
      names.length > 0,
      `${counted(names.length, 'call')} wrongly ${given}: ${someOf(names)}.`,
      `${DEPLOY} If the live rules are the generated ones, report this to the maintainers.`,
    );
  };
  return {
    summary: `${counted(cases.length, 'call')} allowed or refused as they should be.`,
    faults: [...wrongly('allowed', 'refused'), ...wrongly('refused', 'allowed')],
  };
}
