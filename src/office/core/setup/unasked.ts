/** Answers to a question that their module no longer asks stay in the record, and count nowhere. */
import { parseField } from '../../../domain/lecturer';
import { questionsFor } from '../../../domain/offering';
import type { Question } from '../../../domain/questionnaire';
import type { Child } from '../../../domain/values';
import { byCode, counted, listed } from '../../text/words';
import { asCounted } from '../survey/lastSubmission';
import { answeredFields, wellFormed } from '../survey/records';
import type { Modules } from './forms';

/** What each module asks. */
export interface Asking {
  questions: Question[];
  modules: Modules;
}

const fieldsAsked = ({ questions, modules }: Asking, code: string): string[] =>
  questionsFor(questions, modules.get(code)?.forms).map(({ fieldname }) => fieldname);

/** Finds the answers that a change leaves so, in order to tell the office. */
export class UnaskedAnswers {
  private readonly dropped = new Map<string, string[]>();
  private readonly fields = new Map<string, Set<string>>();
  private records = 0;

  constructor(
    private readonly before: Asking,
    private readonly after: Asking,
  ) {}

  /** The fieldnames that a module will no longer ask. */
  droppedBy(code: string): string[] {
    const known = this.dropped.get(code);
    if (known) return known;
    const asked = fieldsAsked(this.after, code);
    const dropped = fieldsAsked(this.before, code).filter((field) => !asked.includes(field));
    this.dropped.set(code, dropped);
    return dropped;
  }

  add(code: string, record: Child): void {
    const dropped = this.droppedBy(code);
    if (dropped.length === 0) return;
    const answered = wellFormed([record, asCounted(record)])
      .flatMap(answeredFields)
      .map((field) => parseField(field).fieldname);
    const unasked = dropped.filter((fieldname) => answered.includes(fieldname));
    if (unasked.length === 0) return;
    this.records++;
    this.fields.set(code, new Set([...(this.fields.get(code) ?? []), ...unasked]));
  }

  warnings(): string[] {
    if (this.records === 0) return [];
    const modules = Array.from(
      this.fields,
      ([code, fields]) => `${code} (${listed([...fields].sort(byCode))})`,
    );
    return [
      `${counted(this.records, 'enrolment')} with answers to questions that the module no longer asks: ${listed(modules.sort(byCode))}. The answers are kept, but are in no result until the module asks those questions again.`,
    ];
  }
}
