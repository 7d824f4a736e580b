/**
 * A problem report: recent actions with everything about the student taken out. All text is
 * replaced unless it is listed here, so a new action is private by default. The same text always
 * gets the same placeholder, so the reducers treat the report as they treated the original.
 */
import type { UnknownAction } from '@reduxjs/toolkit';
import { isSurveyId, nameOf, periodOf, surveyIdOf } from '../../domain/surveyId';
import { isObject } from '../../domain/values';
import type { RootState } from '../reducer';
import { SUBMIT_STEP } from '../stepper/slice';
import type { Step } from './recentActions';

export interface ProblemReport {
  preloadedState: RootState;
  actions: UnknownAction[];
  finalState: RootState;
}

/** The text under these keys is the app's own, or the survey's dates. */
const PUBLIC_UNDER =
  /^(type|kind|about|status|storage|refusal|outcome|problem|cause|prompt|unsent|choice|change|value|timeZone|language|start|closed)$/;

/** A key that is one word is the code's own, except in the objects under these keys. */
const KEYED_BY_DATA = /^(answers|editedAt|taughtBy|lecturers|formsOf)$/;

/** The parts of a field's path that say nothing of a person or a module. */
const PUBLIC_PART = /^(q\d{1,3}|aboutLecturer)$/;

const blankAnswer = (answer: unknown) => (typeof answer === 'string' ? 'text' : 1);

export function withoutPersonalData(): <T>(value: T) => T {
  const placeholders = new Map<string, string>();

  function hidePart(part: string): string {
    if (PUBLIC_PART.test(part)) return part;
    if (!placeholders.has(part)) placeholders.set(part, `x${placeholders.size + 1}`);
    return placeholders.get(part) ?? '';
  }

  function hideText(text: string): string {
    if (isSurveyId(text)) return surveyIdOf(periodOf(text), nameOf(text) && hidePart(nameOf(text)));
    return text === SUBMIT_STEP ? text : text.replace(/[^/@]+/g, hidePart);
  }

  function hide(value: unknown, under = ''): unknown {
    if (typeof value === 'string') return PUBLIC_UNDER.test(under) ? value : hideText(value);
    if (Array.isArray(value))
      return value.map((item) => hide(item, under === 'languages' ? 'language' : ''));
    if (!isObject(value)) return value;
    const children = Object.entries(value).map(([key, child]) => {
      const isData = KEYED_BY_DATA.test(under) || !/^[a-z]+$/i.test(key);
      const isAnswer = under === 'answers' || (key === 'value' && 'field' in value);
      return [
        isData ? hideText(key) : key,
        isAnswer ? blankAnswer(child) : hide(child, isData ? '' : key),
      ];
    });
    return Object.fromEntries(children);
  }

  return <T>(value: T) => hide(value) as T;
}

export const problemReport = (steps: Step[], now: RootState): ProblemReport =>
  withoutPersonalData()({
    preloadedState: steps[0]?.before ?? now,
    actions: steps.map(({ action }) => action),
    finalState: now,
  });

/** Redux DevTools imports the actions and the first state as JSON within JSON. */
export const fileOf = ({ preloadedState, actions, finalState }: ProblemReport): string =>
  JSON.stringify({
    payload: JSON.stringify(actions),
    preloadedState: JSON.stringify(preloadedState),
    finalState,
  });
