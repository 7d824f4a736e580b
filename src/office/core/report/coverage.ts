/** Says what a mean covers, where that is not simply every statement. */
import { statementOf, type Question } from '../../../domain/questionnaire';
import { counted, quoted } from '../../text/words';
import { batteriesOf, type Battery } from '../results/batteries';
import type { Form } from '../results/form';
import type { Scale } from './scale';

/** Whether one mean covers every statement of a form. */
export const isOneBattery = (form: Form, scale: readonly string[]): boolean =>
  batteriesOf(form, scale)[0]?.statements.length === form.statements.length;

/** Beyond this, a list of their numbers says less than their count. */
const MOST_ITEMS = 20;

export function whichOf(statements: Question[]): string {
  const [only] = statements;
  if (only && statements.length === 1) return statementOf(only);
  const items = statements.map(({ item }) => item);
  return items.every(Boolean) && items.length <= MOST_ITEMS
    ? `statements ${items.join(', ')}`
    : counted(statements.length, 'statement');
}

export function rangeOf({ statements, formNames }: Battery, { options }: Scale): string {
  const forms = `, in the form${formNames.length > 1 ? 's' : ''} ${quoted(formNames)}`;
  return [
    `From 1 (${options[0] ?? ''}) to ${options.length} (${options.at(-1) ?? ''})`,
    statements.every(({ reversed }) => reversed) ? ', turned round' : '',
    formNames.length > 0 ? forms : '',
  ].join('');
}
