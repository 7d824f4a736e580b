/** One survey's mail for the office's page: what was sent, and what comes next. It names nobody. */
import { paths } from '../../../domain/paths';
import { HOUR } from '../../../domain/time';
import { byText } from '../../text/words';
import { isArchived } from '../survey/closing';
import type { Context } from '../survey/context';
import { readState, type SurveyState } from '../survey/state';
import { readLastRun } from './lastRun';
import { dayOf, readNotes, type Day, type Kind, type Note, type Notes } from './notes';
import { readUntold } from './readers';
import { allDue } from './schedule';
import { isAddress } from './send';
import { readPending } from './students';
import { isRunning } from './surveys';

/** A day, the hour that daylight saving can add to it, and a scheduler's delay. */
const OVERDUE_AFTER = 27 * HOUR;

export interface MailRow extends Record<Note['state'] | 'due', number> {
  day: Day;
  /** Without a kind, it is the `mailing` of that name, which `remind` sent. */
  kind?: Kind;
  mailing: string;
}

type Counted = Pick<MailRow, 'day' | 'kind' | 'mailing'> & { state: Note['state'] | 'due' };

function rowsOf(messages: Counted[]): MailRow[] {
  const rows = new Map<string, MailRow>();
  for (const { state, day, kind, mailing } of messages) {
    const key = [day, kind, mailing].join(' ');
    const row = rows.get(key) ?? { day, kind, mailing, sent: 0, claimed: 0, refused: 0, due: 0 };
    row[state]++;
    rows.set(key, row);
  }
  return [...rows].sort(([a], [b]) => byText(a, b)).map(([, row]) => row);
}

/** One message of `remind` has a note for each day on which its modules opened. */
function messagesIn(notes: Note[]): Counted[] {
  const messages = notes.map(({ round, day, kind, state }) => {
    const message = { day, kind, state, mailing: kind ? '' : round.replace(/@.*/, '') };
    return [JSON.stringify(message), message] as const;
  });
  return [...new Map(messages).values()];
}

async function readComing(
  context: Context,
  state: SurveyState,
  { students, readers }: Record<'students' | 'readers', Notes>,
  since: number,
) {
  const today = dayOf(context.now, context.settings);
  const hasMail = isRunning(context, state) || state.stage === 'waiting';
  const pending = hasMail ? await readPending(context, state, students) : [];
  const untold = await readUntold(context, state, readers, since);
  const due = [
    ...pending.flatMap(({ email, modules, last }) =>
      isAddress(email) ? allDue(modules, last, today) : [],
    ),
    ...untold.map(() => ({ day: today, kind: 'results' as const })),
  ];
  return rowsOf(due.map(({ day, kind }) => ({ day, kind, mailing: '', state: 'due' })));
}

/** What is `coming` takes every record to work out, so it is null unless it is asked for. */
export async function readMailOverview(given: Context, withComing: boolean) {
  const { label, now, settings } = given;
  const [state, run, students, readers] = await Promise.all([
    readState(given),
    readLastRun(given),
    readNotes(given, paths.reminded(label)),
    readNotes(given, paths.notified(label)),
  ]);
  const { reminderDays = settings.reminderDays, since = now } = run ?? {};
  const context = { ...given, settings: { ...settings, reminderDays } };
  return {
    run: run && { ...run, isOverdue: now - run.at > OVERDUE_AFTER },
    today: dayOf(now, settings),
    isClosed: isArchived(state.closing),
    sent: rowsOf([...students.values(), ...readers.values()].flatMap(messagesIn)),
    coming: withComing ? await readComing(context, state, { students, readers }, since) : null,
  };
}
