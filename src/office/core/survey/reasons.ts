/** Why a survey has to wait, in words. */
import { localTime, zoneInWords } from '../../../domain/time';
import type { Context } from './context';
import type { Stage, Timing } from './timing';
import { isImport, LAPSES_AFTER, type Unfinished } from './unfinished';

function moment({ settings }: Context, instant: number): string {
  const time = localTime(instant, settings).format('HH:mm [on] D MMMM YYYY');
  return `${time}, ${zoneInWords(settings)}`;
}

/** Why answers can still arrive, and until when. Null if none can. */
export function whyNotFinal(context: Context, { phase, finalAt }: Timing): string | null {
  const { label } = context;
  if (phase === 'final') return null;
  if (finalAt === null) return `${label} has no closing date, so its results are not final.`;
  const reasons: Partial<Record<Stage, string>> = {
    extension: 'a student has been given more time',
    grace: 'answers given offline can still arrive',
  };
  const reason = reasons[phase] ?? 'the survey has not closed';
  return `The results of ${label} are not final, because ${reason}. They will be from ${moment(context, finalAt)}.`;
}

export function describeUnfinished(context: Context, change: Unfinished): string {
  const { action, entry, at, source, prunes } = change;
  const what = `"${entry}", begun at ${moment(context, at)}.`;
  if (!isImport(change)) {
    const lapses = moment(context, at + LAPSES_AFTER);
    return `Another change to ${context.label} has not ended: ${what} If it was cut off, do it again or wait until ${lapses}.`;
  }
  if (action === 'rename') {
    return `A change of address in ${context.label} has not finished: ${what} If it is not still running, make the same change again, ${source}.`;
  }
  const remedy =
    action === 'restore'
      ? 'restore that backup again'
      : `import that file again${prunes ? ' and remove what it lacks' : ''}, or a whole list in place of all that is stored`;
  return `An import into ${context.label} has not finished: ${what} If it is not still running, ${remedy}.`;
}
