import { paths } from './paths';
import { questionProblem, type Question, type Questionnaire, type Section } from './questionnaire';
import { isQuestionType, optionCountOf } from './questionTypes';
import { asText, childrenOf, isObject, readTexts, type Child, type OnSkipped } from './values';
import { isKnownFormat } from './formats';
import { canonicalTag } from './languageTags';
import { readTranslations } from './translations';

/** The type of a stored question, if it has one that this release does not know. */
export function unknownTypeOf(stored: unknown): string | undefined {
  const type = isObject(stored) ? (stored.type ?? null) : null;
  return type === null || isQuestionType(type) ? undefined : JSON.stringify(type);
}

export function readQuestions(children: Child[], onSkipped: OnSkipped): Question[] {
  const questions: Question[] = [];
  for (const { key, value } of children) {
    const stored = isObject(value) ? value : {};
    const language = canonicalTag(asText(stored.language));
    const question: Question = {
      key,
      section: asText(stored.section),
      id: asText(stored.id),
      item: asText(stored.item),
      description: asText(stored.description ?? stored.statement),
      fieldname: asText(stored.fieldname),
      ...(isQuestionType(stored.type) && { type: stored.type }),
      ...(isObject(stored.options) && { options: readTexts(stored.options) }),
      ...(isObject(stored.forms) && { forms: readTexts(stored.forms) }),
      ...(stored.about === 'lecturer' && { about: stored.about }),
      ...(stored.notApplicable === true && { notApplicable: true }),
      ...(typeof stored.notApplicableLabel === 'string' && {
        notApplicableLabel: stored.notApplicableLabel,
      }),
      ...(stored.reversed === true && { reversed: true }),
      ...(language && { language }),
    };
    const unknownType = unknownTypeOf(stored);
    const problem = unknownType
      ? `its type, ${unknownType}, is not one that this release knows`
      : questionProblem(question, questions);
    if (problem) onSkipped(`question ${key}: ${problem}`);
    else questions.push({ ...question, ...readTranslations(stored, optionCountOf(question)) });
  }
  return questions;
}

export function readSections(children: Child[], onSkipped: OnSkipped): Section[] {
  const sections: Section[] = [];
  for (const { key, value } of children) {
    const stored = isObject(value) ? value : {};
    const id = asText(stored.id);
    if (!id || sections.some((other) => other.id === id)) {
      onSkipped(`section ${key}: it has no id of its own`);
      continue;
    }
    sections.push({
      key,
      id,
      description: asText(stored.description),
      caption: asText(stored.caption),
      ...readTranslations(stored),
    });
  }
  return sections;
}

/**
 * Whether the value at `Questionnaire/{label}` is the period's own questionnaire. A copy with no
 * index is not: it only records wording for results, and the rules cannot use it.
 */
export const isOwnQuestionnaire = (stored: unknown): stored is Record<string, unknown> =>
  isObject(stored) && Boolean(stored[paths.questionKeys]);

export function readOwnQuestionnaire(stored: unknown, onSkipped: OnSkipped): Questionnaire | null {
  if (!isOwnQuestionnaire(stored)) return null;
  if (!isKnownFormat('survey', stored.format)) {
    onSkipped('the questionnaire: its format is not one that this release knows');
    return { questions: [], sections: [] };
  }
  const inKeyOrder = (path: string) =>
    childrenOf(stored[path]).sort(
      (a, b) => a.key.length - b.key.length || (a.key < b.key ? -1 : 1),
    );
  return {
    questions: readQuestions(inKeyOrder(paths.questions), onSkipped),
    sections: readSections(inKeyOrder(paths.sections), onSkipped),
  };
}
