/**
 * Who was mailed, and when. Each message has a note at `{tree}/{round}/{addressKey}`. A survey has two
 * trees: `paths.reminded` for its students, and `paths.notified` for the readers of its reports.
 */
import { addressKeyOf } from '../../../domain/student';
import { localTime, type Zone } from '../../../domain/time';
import { asText, childrenOf, isObject, readTexts } from '../../../domain/values';
import type { Changes } from '../database/database';
import type { Context } from '../survey/context';

/** A date in the college's zone, as 2026-11-15, so that days compare as text. */
export type Day = string;

export const DAY_FORMAT = 'YYYY-MM-DD';

export const dayOf = (instant: number, zone: Zone): Day =>
  localTime(instant, zone).format(DAY_FORMAT);

/** What `mail` sends. */
const KINDS = ['invitation', 'reminder', 'results'] as const;

export type Kind = (typeof KINDS)[number];

export interface Note {
  round: string;
  /** Empty if an earlier release noted no time. */
  day: Day;
  /** A message of `remind` has none. */
  kind?: Kind;
  /** While it is `claimed`, it is not known whether the server has taken the message. */
  state: 'claimed' | 'sent' | 'refused';
  claim: string;
  /** The modules whose results it announced. */
  modules: string[];
}

/** By address key. */
export type Notes = Map<string, Note[]>;

const DAILY = 'mail:';

/** The round of `mail`'s messages to students on one day. No mailing's name has a colon. */
export const dailyRound = (day: Day) => DAILY + day;

export const wasRefused = (stored: unknown): boolean => isObject(stored) && stored.refused === true;

function readNote(round: string, stored: unknown, zone: Zone): Note {
  const { day, kind, sentAt, claim, modules } = isObject(stored) ? stored : {};
  return {
    round,
    day: asText(day) || (typeof sentAt === 'number' ? dayOf(sentAt, zone) : ''),
    kind: KINDS.find((known) => known === kind),
    state: wasRefused(stored) ? 'refused' : sentAt === undefined ? 'claimed' : 'sent',
    claim: asText(claim),
    modules: readTexts(modules),
  };
}

/** A message that may have arrived counts as one that has, so that none is sent twice. */
export const mayHaveArrived = ({ state }: Note): boolean => state !== 'refused';

export async function readNotes({ database, settings }: Context, tree: string): Promise<Notes> {
  const notes: Notes = new Map();
  for (const round of await database.keys(tree)) {
    for (const { key, value } of childrenOf(await database.read(`${tree}/${round}`))) {
      notes.set(key, [...(notes.get(key) ?? []), readNote(round, value, settings)]);
    }
  }
  return notes;
}

/** One address's notes in these trees, from a day on. */
export async function readNotesSince(context: Context, trees: string[], email: string, day: Day) {
  const { database, settings } = context;
  const isEarlier = (round: string) => round.startsWith(DAILY) && round < dailyRound(day);
  async function notesIn(tree: string) {
    const rounds = (await database.keys(tree)).filter((round) => !isEarlier(round));
    const read = async (round: string) =>
      readNote(round, await database.read(`${tree}/${round}/${addressKeyOf(email)}`), settings);
    return Promise.all(rounds.map(read));
  }
  return (await Promise.all(trees.map(notesIn))).flat().filter((note) => note.day >= day);
}

/** Gives one address's notes to another. */
export async function noteMoves({ database }: Context, tree: string, from: string, to: string) {
  const changes: Changes = {};
  for (const round of await database.keys(tree)) {
    const pathOf = (email: string) => `${tree}/${round}/${addressKeyOf(email)}`;
    const [old, present] = await Promise.all([from, to].map((each) => database.read(pathOf(each))));
    if (old === null) continue;
    changes[pathOf(from)] = null;
    if (present === null || wasRefused(present)) changes[pathOf(to)] = old;
  }
  return changes;
}
