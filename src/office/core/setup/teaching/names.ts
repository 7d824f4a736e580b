import { listed } from '../../../text/words';
import type { Teaching } from '../../survey/teaching';
import { type Message, say, advice } from '../../../text/message';

const TITLE = /^(dr|prof|professor|assoc|asst|mr|mrs|ms|miss|mx|phd)$/;

/** The same for one name in any case or order, with or without its accents and titles. */
export function plainName(name: string): string {
  const bare = name.normalize('NFKD').replace(/[\u0300-\u036f]/g, '');
  const words = bare.toLowerCase().match(/[\p{L}\p{M}\p{N}]+/gu) ?? [];
  return (
    words
      .filter((word) => !TITLE.test(word))
      .sort()
      .join(' ') || name
  );
}

const lecturersIn = (teaching: Teaching) => [...teaching.values()].flatMap((m) => m.lecturers);

/** Warns of the file's names that the whole `teaching` has under more than one address. */
export function warnOfSharedNames(file: Teaching, teaching: Teaching): Message[] {
  const addresses = new Map<string, Set<string>>();
  for (const { name, email } of lecturersIn(teaching)) {
    addresses.set(
      plainName(name),
      (addresses.get(plainName(name)) ?? new Set<string>()).add(email),
    );
  }
  const names = new Map(lecturersIn(file).map(({ name }) => [plainName(name), name]));
  const shared = [...names].flatMap(([plain, name]) => {
    const emails = [...(addresses.get(plain) ?? [])];
    return emails.length > 1 ? [`${name} (${listed(emails)})`] : [];
  });
  if (shared.length === 0) return [];
  return [
    say`The same name has more than one address: ${listed(shared)}. Each address counts as another lecturer. If it is one person, join them. ${advice('rename')}.`,
  ];
}
