import { Refused } from '../../../text/failure';
import { tidy } from '../../../text/words';
import { addressIn } from '../../setup/enrolments/file';
import { addressProblem } from '../../setup/teaching/file';

export interface Addresses {
  from: string;
  to: string;
}

/** Either may be of any domain: a lecturer's can be, and a student's old domain may have gone. */
export function readAddresses(typed: Addresses): Addresses {
  const [from, to] = [addressIn(tidy(typed.from)), addressIn(tidy(typed.to))];
  const problem = addressProblem(from) ?? addressProblem(to);
  if (problem) throw new Refused(`${problem}. Nothing was changed.`);
  if (from === to) throw new Refused('The two addresses are the same. Nothing was changed.');
  return { from, to };
}
