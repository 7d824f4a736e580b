/**
 * When a student is due a message. It follows from their open modules' dates and the day of their
 * last message alone, so a missed day or a changed date needs no other record.
 */
import type { SurveyWindow } from '../../../domain/surveyWindow';
import { parseDate } from '../../../domain/time';
import { byText } from '../../text/words';
import { DAY_FORMAT, mayHaveArrived, type Day, type Note } from './notes';

/** The days of a module that a student has left to submit. */
export interface ModuleDays {
  opens: Day;
  closes: Day;
  reminders: Day[];
}

export interface Due {
  kind: 'invitation' | 'reminder';
  day: Day;
  /** The last day of the module that it is about. */
  closes: Day;
}

const NEVER = '9999-12-31';

const later = (a: Day, b: Day) => (a > b ? a : b);

export function daysOf({ start, closed }: SurveyWindow, reminderDays: number[]): ModuleDays {
  const opens = parseDate(start)?.format(DAY_FORMAT) ?? '';
  const last = parseDate(closed);
  if (!last) return { opens, closes: NEVER, reminders: [] };
  // A message from before the module opened did not name it.
  const reminders = reminderDays.map((n) =>
    later(last.subtract(n, 'day').format(DAY_FORMAT), opens),
  );
  return { opens, closes: last.format(DAY_FORMAT), reminders };
}

/** Null for a student who has had no message about the survey. */
export function lastDayIn(notes: Note[]): Day | null {
  const days = notes.filter(mayHaveArrived).map(({ day }) => day);
  return days.length > 0 ? days.reduce(later) : null;
}

/** The first message is the invitation. Any message stands for the reminders up to its day. */
export function nextDue(modules: ModuleDays[], last: Day | null, today: Day): Due | undefined {
  const kind = last === null ? 'invitation' : 'reminder';
  return modules
    .flatMap(({ opens, closes, reminders }) =>
      (last === null ? [opens] : reminders.filter((day) => day > last)).map((day): Due => ({
        kind,
        day: later(day, today),
        closes,
      })),
    )
    .filter(({ day, closes }) => day <= closes)
    .sort((a, b) => byText(a.day, b.day) || byText(a.closes, b.closes))[0];
}

/** Every message to come, if the student submits nothing more. */
export function allDue(modules: ModuleDays[], last: Day | null, today: Day): Due[] {
  const next = nextDue(modules, last, today);
  return next ? [next, ...allDue(modules, next.day, today)] : [];
}
