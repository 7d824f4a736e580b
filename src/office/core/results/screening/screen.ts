import { lecturerKeyOf } from '../../../../domain/lecturer';
import type { Archived } from '../../survey/closing';
import { fingerprintOf } from '../../database/fingerprint';
import { codesOf } from '../classes';
import type { Findings } from '../findings';
import { shownFindings, type ModuleResult, type Results } from '../results';
import { byText } from '../../../text/words';
import { alterations, decisionOn, type Decisions } from './decisions';

/** Results as the students wrote them or as they were archived, and the decisions still to apply. */
export interface Unscreened {
  results: Results;
  decisions: Decisions;
  archived?: Archived;
}

function screenFindings(
  findings: Findings,
  subject: { codes: string[]; lecturerKey: string },
  decisions: Decisions,
): Findings {
  const comments = findings.comments.map(({ question, texts }) => {
    const shown = texts.flatMap((text) => {
      const made = decisionOn(decisions, subject, question.fieldname, text).decision;
      if (made?.decision === 'withhold') return [];
      return made?.decision === 'redact' ? made.text : text;
    });
    // Otherwise a redacted comment's place would hint at the words that were removed.
    return { question, texts: shown.sort(byText) };
  });
  return { ...findings, comments };
}

function screenModule(module: ModuleResult, decisions: Decisions): ModuleResult {
  const screened = (findings: Findings, lecturerKey = '') =>
    screenFindings(findings, { codes: codesOf(module), lecturerKey }, decisions);
  return {
    ...module,
    findings: screened(module.findings),
    lecturers: module.lecturers.map((lecturer) => ({
      ...lecturer,
      own: screened(lecturer.own, lecturerKeyOf(lecturer.email)),
      groups: lecturer.groups && screened(lecturer.groups),
      substitute: lecturer.substitute && screened(lecturer.substitute),
    })),
  };
}

/** Changes comments alone. It comes after the threshold, so no figure depends on a decision. */
export function screen({ results, decisions }: Unscreened): Results {
  if (alterations(decisions).length === 0) return results;
  return { ...results, modules: results.modules.map((module) => screenModule(module, decisions)) };
}

/**
 * Changes whenever a comment is redacted or withheld, or that is undone. Closing a period moves its
 * decisions into the archive, and leaves this as it was.
 */
export function screeningFingerprint({ decisions, archived }: Omit<Unscreened, 'results'>): string {
  const made = alterations(decisions);
  return (archived?.screening ?? '') + (made.length > 0 ? fingerprintOf(made) : '');
}

/** Changes when a student's comment does, and with no decision. It too outlasts the closing. */
export const commentsFingerprint = ({ results, archived }: Unscreened): string =>
  archived?.comments ??
  fingerprintOf(
    shownFindings(results).map(({ id, comments }) => [id, comments.flatMap(({ texts }) => texts)]),
  );
