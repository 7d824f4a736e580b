import type { KeyboardEvent } from 'react';
import { focusNextStop, focusStop } from './focus';

/** Digits that follow each other faster than this are one run of ratings. */
const RUN_OF_KEYS = 1500;

/** When a digit last rated a statement, or ran on into a comment. */
let lastDigitAt = -Infinity;

/**
 * The statement with the focus. On arriving at a step its heading has it: the first unrated one.
 * The heading also gets the focus when a field is taken away, and keys meant for that do nothing.
 */
function statementFor(step: HTMLElement, focused: Element, hasJustArrived: boolean) {
  const statements = [...step.querySelectorAll('fieldset')].filter(({ disabled }) => !disabled);
  if (!focused.matches('h2')) return statements.find((statement) => statement.contains(focused));
  if (!hasJustArrived) return undefined;
  return statements.find((statement) => !statement.querySelector(':checked')) ?? statements[0];
}

/** An Arabic or a Persian keyboard has digits of its own. Each set of ten begins at a multiple of 16. */
const latin = (key: string) => key.replace(/[٠-٩۰-۹]/, (digit) => String(digit.charCodeAt(0) % 16));

/** A click into a comment shows that what follows is meant for it. */
export function endRunOfKeys(): void {
  lastDigitAt = -Infinity;
}

/** The key handler of a step: a digit chooses that option and moves on, and 0 clears the rating. */
export function onRatingKey(event: KeyboardEvent<HTMLElement>, hasJustArrived: boolean): void {
  const key = latin(event.key);
  const { target, timeStamp, currentTarget: step } = event;
  if (event.ctrlKey || event.metaKey || event.altKey || !(target instanceof HTMLElement)) return;
  const isDigit = /^\d$/.test(key);
  const runsOn = isDigit && target.matches('textarea') && timeStamp - lastDigitAt < RUN_OF_KEYS;
  // Browsers ignore Space on the chosen option, but choosing it again counts.
  const isChosenAgain = key === ' ' && target.matches(':checked');
  const statement = (isChosenAgain || isDigit) && statementFor(step, target, hasJustArrived);
  lastDigitAt = runsOn || (isDigit && statement) ? timeStamp : -Infinity;
  if (runsOn) event.preventDefault();
  if (!statement) return;
  event.preventDefault();
  if (event.repeat) return; // A key held down must not rate the whole module.

  if (isChosenAgain) {
    target.click();
  } else if (statement.hasAttribute('data-no-digits')) {
    focusStop(statement); // From the step's heading, this shows why nothing was chosen.
  } else if (key === '0') {
    statement.querySelector('button')?.click();
  } else {
    const option = statement.querySelectorAll('input')[Number(key) - 1];
    option?.click();
    if (option) focusNextStop(statement);
  }
}
