/** A student whose address has changed would be counted twice, so an import stops at one. */
import { listed } from '../../../text/words';
import type { Problem } from '../../../tables/problems';
import {
  addressesIn,
  haveTwoNumbers,
  isSameNumber,
  otherAddressFinder,
  type Entries,
} from '../../survey/roster';
import type { Enrolments } from './file';
import { say, advice } from '../../../text/message';

/** The rows whose student is on the roster under another address. `enrolments` is by address. */
export function changedAddresses(enrolments: Enrolments, entries: Entries): Problem[] {
  const elsewhere = otherAddressFinder(entries);
  const stored = new Set(addressesIn(entries).values());
  return [...enrolments.values()].flatMap((student) => {
    const { email, number, row } = student;
    const other = elsewhere(student);
    if (!other) return [];
    // Two stored students stay two. The file corrects their numbers, of which the import warns.
    const inFile = enrolments.get(other.email);
    if (stored.has(email) && inFile && haveTwoNumbers(inFile, other)) return [];
    if (number && isSameNumber(number, other.number)) {
      const remedy = advice('rename', other.email, email);
      return {
        row,
        text: say`student number ${number} is ${email}, but is stored as ${other.email}. If the address has changed, move the student first. ${remedy}`,
      };
    }
    // A file that has both addresses says that they are two people.
    if (inFile) return [];
    return { row, text: `${email} has been renamed to ${other.email}. Use that address` };
  });
}

/** `enrolments` is by key. */
export function warnOfNewNumbers(enrolments: Enrolments, entries: Entries): string[] {
  const changed = [...enrolments].flatMap(([key, { email, number }]) => {
    const stored = entries.get(key)?.number;
    return number && stored && !isSameNumber(number, stored)
      ? `${email} (${stored} to ${number})`
      : [];
  });
  if (changed.length === 0) return [];
  return [
    `The student number changes for ${listed(changed)}. If the address has passed to another person, they get the first one's answers.`,
  ];
}
