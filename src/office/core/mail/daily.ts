/** What `mail` sends: all that is due today in every survey, and one message to a person at most. */
import { paths } from '../../../domain/paths';
import { addressKeyOf } from '../../../domain/student';
import { byText } from '../../text/words';
import type { Context } from '../survey/context';
import { logged } from '../survey/log';
import { readState, type SurveyState } from '../survey/state';
import { readLastRun } from './lastRun';
import { dayOf, type Day, type Note, type Notes } from './notes';
import { noticeTo, readUntold } from './readers';
import { nextDue, type Due } from './schedule';
import { isAddress, refusedLast, sendEach, type Letter, type Sender } from './send';
import { letterTo, readPending } from './students';
import { isBeingRenamed, isRunning, readRecentMail } from './surveys';
import type { Template } from './template';

export interface DailyOptions {
  templates: Record<Due['kind'], Template>;
  /** The site's address. */
  link: string;
  /** Whether to send about the survey with this id. */
  includes: (label: string) => boolean;
}

export interface DailyPlan {
  /** The most urgent first, as the server may not take them all. */
  due: Letter[];
  /** How many messages wait for another day, as their recipient has one today. */
  waiting: number;
  /** The addresses that the last run claimed, without recording what became of the message. */
  uncertain: string[];
  /** Those for whom no usable address is known. */
  unaddressed: string[];
  trees: string[];
  /** When `mail` first ran. */
  since: number;
}

interface Candidate {
  letter: Letter;
  /** Both are empty for word of results, which goes first. */
  closes: Day;
  last: Day;
}

async function toStudents(
  context: Context,
  state: SurveyState,
  notes: Notes,
  { templates, link }: DailyOptions,
): Promise<Candidate[]> {
  const today = dayOf(context.now, context.settings);
  const students = isRunning(context, state) ? await readPending(context, state, notes) : [];
  return students.flatMap((student) => {
    const due = nextDue(student.modules, student.last, today);
    if (due?.day !== today) return [];
    const letter = letterTo(context.label, student, due, { template: templates[due.kind], link });
    return { letter, closes: due.closes, last: student.last ?? '' };
  });
}

function unsettledSince(day: Day, trees: Notes[]): string[] {
  const isUnsettled = (note: Note) => note.state === 'claimed' && note.day >= day;
  return trees
    .flatMap((notes) => [...notes].filter(([, theirs]) => theirs.some(isUnsettled)))
    .map(([addressKey]) => addressKey.replaceAll(',', '.'));
}

/** It writes nothing. */
export async function planDaily(given: Context, options: DailyOptions): Promise<DailyPlan> {
  const { dated, published, trees, notes, hasHadMail } = await readRecentMail(given);
  const { since = given.now, at = given.now } = (await readLastRun(given)) ?? {};
  const notesIn = (tree: string): Notes => notes.get(tree) ?? new Map<string, Note[]>();
  const candidates: Candidate[] = [];
  for (const label of new Set([...dated, ...published].filter(options.includes))) {
    const context = { ...given, label };
    const state = await readState(context);
    const readers = await readUntold(context, state, notesIn(paths.notified(label)), since);
    const found = [
      ...readers.map((each) => ({
        letter: noticeTo(label, each, options.link),
        closes: '',
        last: '',
      })),
      ...(await toStudents(context, state, notesIn(paths.reminded(label)), options)),
    ];
    for (const each of found) if (!isBeingRenamed(state, each.letter.email)) candidates.push(each);
  }
  candidates.sort((a, b) => byText(a.closes, b.closes) || byText(a.last, b.last));

  const chosen = new Map<string, Letter>();
  const unaddressed = new Set<string>();
  let waiting = 0;
  for (const { letter } of candidates) {
    const { email, kind } = letter;
    if (!isAddress(email)) unaddressed.add(email.replace(/\s.*/s, ''));
    else if (chosen.has(email) || hasHadMail(email, kind)) waiting++;
    else chosen.set(email, letter);
  }
  const all = [...notes.values()];
  const notesOf = ({ email }: Letter) => all.flatMap((each) => each.get(addressKeyOf(email)) ?? []);
  return {
    due: refusedLast([...chosen.values()], notesOf),
    uncertain: unsettledSince(dayOf(at, given.settings), all),
    ...{ waiting, unaddressed: [...unaddressed], trees, since },
  };
}

/** Each survey that has a message in the plan has an entry in its own log. */
export function sendDaily(context: Context, sender: Sender, { due, trees }: DailyPlan) {
  const send = [...new Set(due.map(({ label }) => label))].reduce(
    (work, label) => () => logged({ ...context, label }, 'Ran the daily mail', work),
    () => sendEach(context, sender, due, trees),
  );
  return send();
}
