/** A stop is a place that the number keys move on to: a statement, the comment, or Next. */

/** Within a statement, the focus belongs on its chosen option, as it would by Tab. */
export function focusStop(stop: HTMLElement): void {
  const option = stop.querySelector<HTMLElement>('input:checked') ?? stop.querySelector('input');
  (option ?? stop).focus({ preventScroll: true });
  stop.scrollIntoView({ block: 'nearest' });
}

export function focusNextStop(from: HTMLElement): void {
  const stops = [...document.querySelectorAll<HTMLElement>('[data-stop]')];
  const next = stops[stops.indexOf(from) + 1];
  if (next) focusStop(next);
}

/** False if the step has no such statement. */
export function focusStatement(step: HTMLElement, field: string): boolean {
  const statement = step.querySelector<HTMLElement>(`fieldset[name="${field}"]`);
  statement?.scrollIntoView({ block: 'center' });
  if (statement) focusStop(statement);
  return statement !== null;
}
