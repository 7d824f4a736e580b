import { isArchived } from '../survey/closing';
import type { Context } from '../survey/context';
import type { SurveyState } from '../survey/state';
import { phasesOf } from '../survey/timing';

/**
 * The same for as long as a survey's results, before screening, are the same. Null while the office
 * is changing the records. Until the results are final, students' own answers can outdate them too.
 */
export function keyOfResults(state: SurveyState): string | null {
  const { closing, recordsRevision } = state;
  if (recordsRevision === null) return null;
  return [recordsRevision, ...phasesOf(state), isArchived(closing) && closing.version].join();
}

/** What `read` gives, from the front end's cache if it has that under the same key. */
export function cached<T>({ cache, label }: Context, key: string | null, read: () => Promise<T>) {
  const kept = cache?.get(label);
  if (kept?.key === key) return kept.value as Promise<T>;
  cache?.delete(label);
  const value = read();
  if (key !== null) cache?.set(label, { key, value });
  value.catch(() => cache?.get(label)?.value === value && cache.delete(label));
  return value;
}

/** The next read goes to the database. */
export function forget({ cache, label }: Context): void {
  cache?.delete(label);
}

/** For a page that is being opened, which should have the answers that students have sent since. */
export function forgetUnlessFinal(context: Context, { phase }: Pick<SurveyState, 'phase'>): void {
  if (phase !== 'final') forget(context);
}
