/**
 * Departments and their people can change after results are handed out, and readers keep what they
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
  handed ? (JSON.parse(handed) as Handed) : { pools: [], led: [], taught: [] };

const codesOf = ({ modules }: Audience) => modules.map(({ code }) => code);

/** Adds to each lecturer's those of the pools that have a module of theirs. */
function withTaught(before: Handed['taught'], pools: string[][], lecturers: Audience[]) {
  const sets = pools.map((codes) => new Set(codes));
  const byPerson = new Map(before);
  for (const { id, modules } of lecturers) {
    const now = sets.flatMap((pool, at) => (modules.some(({ code }) => pool.has(code)) ? at : []));
    if (now.length > 0) byPerson.set(id, [...new Set([...(byPerson.get(id) ?? []), ...now])]);
  }
  return [...byPerson];
}

export function noteHanded(before: Noted, results: LoadedResults, audiences: Audience[]): Noted {
  const { pools, led, taught } = handedIn(before);
  const lecturers = audiences.filter(({ kind }) => kind === 'lecturer');
  const theirs = new Set(lecturers.flatMap(codesOf));
  const given = (results.waiting ? [] : departmentsIn(results))
    .map(codesOf)
    .filter((codes) => codes.some((code) => theirs.has(code)));
  const byPerson = new Map(led);
  for (const audience of audiences.filter(
    ({ kind }) => kind === 'department' || kind === 'faculty',
  )) {
    for (const person of audience.people)
      byPerson.set(person, [...new Set([...(byPerson.get(person) ?? []), ...codesOf(audience)])]);
  }
  const distinct = new Map([...pools, ...given].map((codes) => [codes.join('\n'), codes]));
  const all = [...distinct.values()];
  const handed: Handed = {
    pools: all,
    led: [...byPerson],
    taught: withTaught(taught, all, lecturers),
  };
  return distinct.size + byPerson.size > 0 ? { handed: JSON.stringify(handed) } : {};
}

export function renamedInHanded(before: Noted, renamed: (email: string) => string): Noted {
  function moved<T>(entries: [string, T[]][]) {
    const byPerson = new Map<string, T[]>();
    for (const [person, theirs] of entries)
      byPerson.set(renamed(person), [...(byPerson.get(renamed(person)) ?? []), ...theirs]);
    return [...byPerson];
  }
  const { pools, led, taught } = handedIn(before);
  const handed: Handed = { pools, led: moved(led), taught: moved(taught) };
  return before.handed ? { handed: JSON.stringify(handed) } : {};
}
