/**
 * Departments, heads and deans can change after results are handed out, and readers keep what they
 * had. A department's mean with one module and without it would give that module's. So a survey
 * notes both, for `benchmarkRule`.
 */
import { departmentsIn, type Audience } from '../results/audience';
import type { Handed, LoadedResults } from '../results/load';

/** As JSON, since neither a code nor an address can be a key. */
interface Noted {
  handed?: string;
}

export const handedIn = ({ handed }: Noted): Handed =>
  handed ? (JSON.parse(handed) as Handed) : { pools: [], led: [] };

const codesOf = ({ modules }: Audience) => modules.map(({ code }) => code);

export function noteHanded(before: Noted, results: LoadedResults, audiences: Audience[]): Noted {
  const { pools, led } = handedIn(before);
  const taught = new Set(audiences.filter(({ kind }) => kind === 'lecturer').flatMap(codesOf));
  const given = (results.waiting ? [] : departmentsIn(results))
    .map(codesOf)
    .filter((codes) => codes.some((code) => taught.has(code)));
  const byPerson = new Map(led);
  for (const audience of audiences.filter(
    ({ kind }) => kind === 'department' || kind === 'faculty',
  )) {
    for (const person of audience.people)
      byPerson.set(person, [...new Set([...(byPerson.get(person) ?? []), ...codesOf(audience)])]);
  }
  const distinct = new Map([...pools, ...given].map((codes) => [codes.join('\n'), codes]));
  const handed: Handed = { pools: [...distinct.values()], led: [...byPerson] };
  return distinct.size + byPerson.size > 0 ? { handed: JSON.stringify(handed) } : {};
}

export function renamedInHanded(before: Noted, renamed: (email: string) => string): Noted {
  const { pools, led } = handedIn(before);
  const byPerson = new Map<string, string[]>();
  for (const [person, codes] of led)
    byPerson.set(renamed(person), [...(byPerson.get(renamed(person)) ?? []), ...codes]);
  return before.handed ? { handed: JSON.stringify({ pools, led: [...byPerson] }) } : {};
}
