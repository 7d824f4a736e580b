import type { Answer, Entry } from '../../domain/entry';
import { lecturerEmailOf, parseField } from '../../domain/lecturer';
import { codeOfKey } from '../../domain/moduleKey';
import { placed, questionOf } from '../../domain/placement';
import { NOT_APPLICABLE } from '../../domain/questionnaire';
import { periodOf } from '../../domain/surveyId';
import { selectModule } from '../../store/modules/selectors';
import { selectToPutBack } from '../../store/outbox/newEntries';
import { selectLabel } from '../../store/period/selectors';
import { selectQuestions } from '../../store/questionnaire/selectors';
import type { RootState } from '../../store/reducer';
import { notApplicableOf } from '../words';
import { selectSurveyName } from './surveyName';

/** The question's number where that still leads to it, and otherwise its words. */
function nameOf(state: RootState, answer: Answer): string {
  // Another period's questionnaire may give the same fieldname another number.
  const questions = (answer.label === selectLabel(state) && selectQuestions(state)) || [];
  const field = placed(answer, questions, selectModule(state, answer.module)?.forms)?.field;
  if (!field) return answer.question ? `“${answer.question.description}”` : 'an earlier question';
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

function valueOf({ settings }: RootState, { value, question }: Answer): string {
  if (typeof value === 'string') return `“${value}”`;
  if (value === NOT_APPLICABLE) return notApplicableOf(question);
  return (question?.options ?? settings.scale)[value - 1] ?? 'cleared';
}

/** In full, so that the student can give it again, or pass it on to the college. */
export function describeEntry(state: RootState, entry: Entry): string {
  const codeOf = (key: string) => selectModule(state, key)?.modulecode ?? codeOfKey(key);
  const text =
    entry.kind === 'submission'
      ? `Your submission of ${entry.modules.map(codeOf).join(', ')}`
      : `${codeOf(entry.module)}, ${subjectOf(state, entry)}: ${valueOf(state, entry)}`;
  // The surveys of one period have the same modules.
  const shown = selectLabel(state) ?? '';
  const isOfSibling = entry.label !== shown && periodOf(entry.label) === periodOf(shown);
  return isOfSibling ? `${selectSurveyName(state, entry.label)}: ${text}` : text;
}

/** Names the question under which a comment would be put back, if that is not its own. */
export function describePutBack(state: RootState, { id }: Entry): string | null {
  const comment = selectToPutBack(state, id);
  const questions = selectQuestions(state) ?? [];
  if (!comment || placed(comment, questions, selectModule(state, comment.module)?.forms))
    return null;
  return `If you put it back, it goes under “${questionOf(comment.field, questions)?.description}”.`;
}
