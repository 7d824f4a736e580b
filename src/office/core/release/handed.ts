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

type Holding<T> = [person: string, items: T[]];

/** One holding for each person, with each item once, in the order in which they first had it. */
function merged<T>(holdings: Holding<T>[]): Holding<T>[] {
  const byPerson = new Map<string, T[]>();
  for (const [person, items] of holdings)
    byPerson.set(person, [...new Set([...(byPerson.get(person) ?? []), ...items])]);
  return [...byPerson];
}

/** The places of the pools that have a module of each lecturer's. */
function taughtIn(pools: string[][], lecturers: Audience[]): Holding<number>[] {
  const sets = pools.map((codes) => new Set(codes));
  return lecturers.flatMap<Holding<number>>(({ id, modules }) => {
    const now = sets.flatMap((pool, at) => (modules.some(({ code }) => pool.has(code)) ? at : []));
    return now.length > 0 ? [[id, now]] : [];
  });
}

export function noteHanded(before: Noted, results: LoadedResults, audiences: Audience[]): Noted {
  const { pools, led, taught } = handedIn(before);
  const lecturers = audiences.filter(({ kind }) => kind === 'lecturer');
  const theirs = new Set(lecturers.flatMap(codesOf));
  const given = (results.waiting ? [] : departmentsIn(results))
    .map(codesOf)
    .filter((codes) => codes.some((code) => theirs.has(code)));
  const ledNow = audiences
    .filter(({ kind }) => kind === 'department' || kind === 'faculty')
    .flatMap((unit) => unit.people.map((person): Holding<string> => [person, codesOf(unit)]));
  const distinct = new Map([...pools, ...given].map((codes) => [codes.join('\n'), codes]));
  const all = [...distinct.values()];
  const handed: Handed = {
    pools: all,
    led: merged([...led, ...ledNow]),
    taught: merged([...taught, ...taughtIn(all, lecturers)]),
  };
  return all.length + handed.led.length > 0 ? { handed: JSON.stringify(handed) } : {};
}

export function renamedInHanded(before: Noted, renamed: (email: string) => string): Noted {
  const moved = <T>(holdings: Holding<T>[]) =>
    merged(holdings.map(([person, items]): Holding<T> => [renamed(person), items]));
  const { pools, led, taught } = handedIn(before);
  const handed: Handed = { pools, led: moved(led), taught: moved(taught) };
  return before.handed ? { handed: JSON.stringify(handed) } : {};
}
