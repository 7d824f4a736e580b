/** Codes that are the same as another make one class with it. Results know only classes. */
import type { ModuleRecord } from '../../../domain/record';
import { byCode, tidy } from '../../text/words';
import type { Offering } from '../survey/survey';
import { headsOf } from '../survey/teaching';
import type { ModuleTally } from './tally';

/** By module code. */
export type Offerings = ReadonlyMap<string, Partial<Offering>>;

/** One of a class's codes. A text is empty if the teaching has none. */
export interface Listing {
  code: string;
  department: string;
  /** These come from the teaching and the modules' file, which outlast the records. No archive has them. */
  heads: string[];
  faculty: string;
  deans: string[];
}

export function listingOf(code: string, offering: Partial<Offering> = {}): Listing {
  const { department = '', faculty = '', deanEmail } = offering;
  return {
    code,
    department,
    heads: headsOf(offering),
    faculty,
    deans: deanEmail ? [deanEmail] : [],
  };
}

export interface Class {
  /** The code that any others are the same as. */
  code: string;
  /** That code, and then the others. */
  listings: Listing[];
  /** What it is asked besides the common questions. */
  formNames: string[];
}

export const codesOf = ({ listings }: Pick<Class, 'listings'>): string[] =>
  listings.map(({ code }) => code);

/** The code under which a record's answers are reported. */
export const classCodeOf = (offerings: Offerings, code: string): string =>
  offerings.get(tidy(code))?.sameAs || tidy(code);

/** Gives a function that finds a code's class. All of its codes get the same object. */
export function classFinder(offerings: Offerings): (code: string) => Class {
  const others = new Map<string, string[]>();
  for (const [code, { sameAs }] of offerings) {
    if (sameAs) others.set(sameAs, [...(others.get(sameAs) ?? []), code].sort(byCode));
  }
  const formsIn = (code: string) => offerings.get(code)?.forms ?? [];
  function classUnder(main: string): Class {
    const codes = [main, ...(others.get(main) ?? [])];
    const listings = codes.map((code) => listingOf(code, offerings.get(code)));
    // Answers to a form that only some of its codes have would be those codes' own share.
    const shared = formsIn(main).filter((name) => codes.every((c) => formsIn(c).includes(name)));
    return { code: main, listings, formNames: shared.sort() };
  }
  const known = new Map<string, Class>();
  return (code) => {
    const found = known.get(code);
    if (found) return found;
    const main = classCodeOf(offerings, code);
    const made = known.get(main) ?? classUnder(main);
    known.set(code, made).set(main, made);
    return made;
  };
}

export const isCrossListed = ({ listings }: Pick<Class, 'listings'>): boolean =>
  listings.length > 1;

/** Where two submitted records answer the same question, the first one's answer counts. */
function joined(first: ModuleRecord, second: ModuleRecord): ModuleRecord {
  const given = [second, first]
    .filter(({ submitted }) => submitted)
    .flatMap(({ answers }) => Object.entries(answers))
    .filter(([, answer]) => (typeof answer === 'string' ? answer.trim() : answer));
  return {
    ...(first.submitted ? first : second),
    answers: Object.fromEntries(given),
    taughtBy: { ...second.taughtBy, ...first.taughtBy },
  };
}

/** One student's records, as one for each class and under its code. */
export function oncePerClass(records: ModuleRecord[], classOf: (code: string) => Class) {
  if (!records.some(({ modulecode }) => isCrossListed(classOf(modulecode)))) return records;
  const placeOf = ({ modulecode }: ModuleRecord) =>
    codesOf(classOf(modulecode)).indexOf(tidy(modulecode));
  const byClass = new Map<string, ModuleRecord>();
  for (const record of records.toSorted((a, b) => placeOf(a) - placeOf(b))) {
    const { code } = classOf(record.modulecode);
    const first = byClass.get(code);
    byClass.set(code, { ...(first ? joined(first, record) : record), modulecode: code });
  }
  return [...byClass.values()];
}

/**
 * A lecturer whose students are whole codes teaches the class. Were those taken for groups, their
 * figures would be the codes' own shares. `ofCodes` has each code's records as they were enrolled.
 */
export function withLecturersJoined<T>(
  ofClass: ModuleTally<T>,
  ofCodes: ModuleTally<unknown>[],
): ModuleTally<T> {
  const { code, enrolled, submitted } = ofClass;
  const hasWholeCodes = (key: string) =>
    ofCodes.every((ofCode) =>
      ofCode.lecturers.every((each) => each.key !== key || each.enrolled === ofCode.enrolled),
    );
  return {
    ...ofClass,
    name: ofCodes.find((ofCode) => ofCode.code === code)?.name ?? ofClass.name,
    lecturers: ofClass.lecturers.map((lecturer) =>
      hasWholeCodes(lecturer.key) ? { ...lecturer, enrolled, submitted } : lecturer,
    ),
  };
}
