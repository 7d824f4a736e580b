import type { Answer, Entry } from '../../domain/entry';
import { english, type Translator } from '../../domain/language';
import { lecturerEmailOf, parseField } from '../../domain/lecturer';
import { codeOfKey } from '../../domain/moduleKey';
import { placed, questionOf, questionsWorded } from '../../domain/placement';
import { NOT_APPLICABLE, type Translated, type Translation } from '../../domain/questionnaire';
import { periodOf } from '../../domain/surveyId';
import { selectModule } from '../../store/modules/selectors';
import { selectToPutBack } from '../../store/outbox/newEntries';
import { selectLabel } from '../../store/period/selectors';
import { selectQuestions } from '../../store/questionnaire/selectors';
import type { RootState } from '../../store/reducer';
import { quoted } from '../words';
import { selectSurveyName } from './surveyName';
import { wordsOfState } from './useWords';

/** The question as it was answered, with its translations if the survey still has it. */
function wordingIn(state: RootState, { question }: Answer): Translated & Translation {
  if (!question) return {};
  const [same] = questionsWorded(question, selectQuestions(state) ?? []);
  return { ...question, translations: same?.translations };
}

const statementIn = (state: RootState, question: Translated & Translation, t: Translator) =>
  quoted(t, wordsOfState(state, t).of(question, 'description').children);

/** The question's number where that still leads to it, and otherwise its words. */
function nameOf(state: RootState, answer: Answer, t: Translator): string {
  // Another period's questionnaire may give the same fieldname another number.
  const questions = (answer.label === selectLabel(state) && selectQuestions(state)) || [];
  const field = placed(answer, questions, selectModule(state, answer.module)?.forms)?.field;
  if (!field)
    return answer.question
      ? statementIn(state, wordingIn(state, answer), t)
      : t('an earlier question');
  if (typeof answer.value === 'string') return t('comment');
  const item = questionOf(field, questions)?.item;
  return item ? t('statement {item}', { item }) : parseField(field).fieldname;
}

/** Which question an answer is to. A lecturer who is no longer listed is named by their address. */
function subjectOf(state: RootState, answer: Answer, t: Translator): string {
  const { module, field } = answer;
  const { lecturerKey } = parseField(field);
  const question = nameOf(state, answer, t);
  if (!lecturerKey) return question;
  const name = selectModule(state, module)?.taughtBy?.[lecturerKey] ?? lecturerEmailOf(lecturerKey);
  return t('{question} about {name}', { question, name });
}

function valueOf(state: RootState, answer: Answer, t: Translator): string {
  const { value } = answer;
  if (typeof value === 'string') return quoted(t, value);
  const words = wordsOfState(state, t);
  const question = wordingIn(state, answer);
  if (value === NOT_APPLICABLE) return words.notApplicableOf(question).children;
  return words.optionsOf(question)[value - 1]?.children ?? t('cleared');
}

/** In full, so that the student can give it again, or pass it on to the college. */
export function describeEntry(state: RootState, entry: Entry, t = english): string {
  const codeOf = (key: string) => selectModule(state, key)?.modulecode ?? codeOfKey(key);
  const text =
    entry.kind === 'submission'
      ? t('Your submission of {modules}', { modules: entry.modules.map(codeOf).join(', ') })
      : t('{module}, {question}: {answer}', {
          module: codeOf(entry.module),
          question: subjectOf(state, entry, t),
          answer: valueOf(state, entry, t),
        });
  // The surveys of one period have the same modules.
  const shown = selectLabel(state) ?? '';
  const isOfSibling = entry.label !== shown && periodOf(entry.label) === periodOf(shown);
  return isOfSibling ? `${selectSurveyName(state, entry.label, t)}: ${text}` : text;
}

/** Names the question under which a comment would be put back, if that is not its own. */
export function describePutBack(state: RootState, { id }: Entry, t = english): string | null {
  const comment = selectToPutBack(state, id);
  const questions = selectQuestions(state) ?? [];
  if (!comment || placed(comment, questions, selectModule(state, comment.module)?.forms))
    return null;
  const question = statementIn(state, questionOf(comment.field, questions) ?? {}, t);
  return t('If you put it back, it goes under {question}.', { question });
}
