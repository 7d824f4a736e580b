import type { Answer, Entry } from '../../domain/entry';
import { lecturerEmailOf, parseField } from '../../domain/lecturer';
import { codeOfKey } from '../../domain/moduleKey';
import { placed, questionOf } from '../../domain/placement';
import { NOT_APPLICABLE } from '../../domain/questionnaire';
import { selectModule } from '../../store/modules/selectors';
import { selectToPutBack } from '../../store/outbox/newEntries';
import { selectLabel } from '../../store/period/selectors';
import { selectQuestions } from '../../store/questionnaire/selectors';
import type { RootState } from '../../store/reducer';
import { NOT_APPLICABLE_LABEL } from '../words';

/** The question's number where that still leads to it, and otherwise its words. */
function nameOf(state: RootState, answer: Answer): string {
  // Another period's questionnaire may give the same fieldname another number.
  const questions = (answer.label === selectLabel(state) && selectQuestions(state)) || [];
  const field = placed(answer, questions)?.field;
  if (!field) return `“${answer.question?.description}”`;
  if (typeof answer.value === 'string') return 'comment';
  const item = questionOf(field, questions)?.item;
  return item ? `statement ${item}` : parseField(field).fieldname;
}

/** Which question an answer is to. A lecturer who is no longer listed is named by their address. */
function subjectOf(state: RootState, answer: Answer): string {
  const { module, field } = answer;
  const { lecturerKey } = parseField(field);
  const question = nameOf(state, answer);
  if (!lecturerKey) return question;
  const name = selectModule(state, module)?.taughtBy?.[lecturerKey] ?? lecturerEmailOf(lecturerKey);
  return `${question} about ${name}`;
}

function valueOf({ settings }: RootState, { value }: Answer): string {
  if (typeof value === 'string') return `“${value}”`;
  return value === NOT_APPLICABLE ? NOT_APPLICABLE_LABEL : (settings.scale[value - 1] ?? 'cleared');
}

/** In full, so that the student can give it again, or pass it on to the college. */
export function describeEntry(state: RootState, entry: Entry): string {
  const codeOf = (key: string) => selectModule(state, key)?.modulecode ?? codeOfKey(key);
  return entry.kind === 'submission'
    ? `Your submission of ${entry.modules.map(codeOf).join(', ')}`
    : `${codeOf(entry.module)}, ${subjectOf(state, entry)}: ${valueOf(state, entry)}`;
}

/** Names the question under which a comment would be put back, if that is not its own. */
export function describePutBack(state: RootState, { id }: Entry): string | null {
  const comment = selectToPutBack(state, id);
  const questions = selectQuestions(state) ?? [];
  if (!comment || placed(comment, questions)) return null;
  return `If you put it back, it goes under “${questionOf(comment.field, questions)?.description}”.`;
}
