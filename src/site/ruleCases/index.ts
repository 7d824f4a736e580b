import type { Settings } from '../../domain/settings';
import { otherDomainCases, rosterCases, strangerCases, studentCases } from './access';
import { answerCases, priorityCases, submissionCases } from './answers';
import { dateCases, moduleDateCases } from './dates';
import { OPTION_CASES } from './options';
import { providerCases, withProvider } from './providers';
import { signedIn, type RuleCase } from './ruleCase';
import { LOCAL_PART } from './scratch';
import { staffCases } from './staff';

/** What the rules must allow and refuse. The rules suite and `module-survey check` both run these. */
export function ruleCases(settings: Settings, now: number): Required<RuleCase>[] {
  const { domain, commentField } = settings;
  const auth = signedIn(`${LOCAL_PART}@${domain}`);
  return [
    ...studentCases(domain),
    ...strangerCases(domain),
    ...providerCases(settings),
    ...rosterCases(domain),
    ...settings.otherDomains.flatMap(otherDomainCases),
    ...answerCases(commentField),
    ...OPTION_CASES,
    ...submissionCases(commentField),
    ...priorityCases(commentField),
    ...dateCases(settings, now),
    ...moduleDateCases(settings, now),
    ...staffCases(settings),
  ]
    .map((ruleCase) => ({ auth, given: {}, ...ruleCase }))
    .map((ruleCase) => ({ ...ruleCase, auth: withProvider(ruleCase.auth, settings) }));
}
