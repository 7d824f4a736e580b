/** Why a survey has to wait, in words. */
import { localTime, zoneInWords } from '../../../domain/time';
import type { Context } from './context';
import { listed, surveyInWords } from '../../text/words';
import { classOf, hasModuleDates, timingOf, together } from './timing';
import type { ModuleTiming, Phase, Timing } from './timing';
import { isImport, LAPSES_AFTER, type Unfinished } from './unfinished';

function moment({ settings }: Context, instant: number): string {
  const time = localTime(instant, settings).format('HH:mm [on] D MMMM YYYY');
  return `${time}, ${zoneInWords(settings)}`;
}

const NOT_FINAL: Partial<Record<Phase, string>> = {
  extension: 'a student has been given more time',
  grace: 'answers given offline can still arrive',
};

function notFinal(context: Context, { phase, finalAt }: ModuleTiming, what: string, open: string) {
  if (phase === 'final') return null;
  if (finalAt === null)
    return `${surveyInWords(context.label)} has no closing date, so its results are not final.`;
  return `The results of ${what} are not final, because ${NOT_FINAL[phase] ?? open}. They will be from ${moment(context, finalAt)}.`;
}

/** Why answers can still arrive for some module, and until when. Null if none can. */
export function whyNotFinal(context: Context, timing: Timing): string | null {
  const open = hasModuleDates(timing) ? 'not every module has closed' : 'the survey has not closed';
  return notFinal(context, timing, surveyInWords(context.label), open);
}

const timingOfClass = (timing: Timing, code: string) =>
  together(classOf(timing, code).map((each) => timingOf(timing, each)));

/** The same for one module, with the other codes of its class. */
export function whyModuleNotFinal(context: Context, timing: Timing, code: string): string | null {
  const codes = classOf(timing, code);
  const open = codes.length > 1 ? 'not all of these have closed' : 'it has not closed';
  return notFinal(context, timingOfClass(timing, code), listed(codes), open);
}

/** For a survey in which no module is final: when the first will be. */
export function whyNoneFinal(context: Context, timing: Timing): string | null {
  const classes = [...timing.modules.keys()].map((code) => timingOfClass(timing, code));
  const ends = [timing.common, ...classes].flatMap(({ finalAt }) => finalAt ?? []);
  if (!hasModuleDates(timing) || ends.length === 0) return whyNotFinal(context, timing);
  return `No module of ${surveyInWords(context.label)} has final results. The first will from ${moment(context, Math.min(...ends))}.`;
}

export function describeUnfinished(context: Context, change: Unfinished): string {
  const { action, entry, at, source, prunes } = change;
  const survey = surveyInWords(context.label);
  const what = `"${entry}", begun at ${moment(context, at)}.`;
  if (!isImport(change)) {
    const lapses = moment(context, at + LAPSES_AFTER);
    return `Another change to ${survey} has not ended: ${what} If it was cut off, do it again or wait until ${lapses}.`;
  }
  if (action === 'rename') {
    return `A change of address in ${survey} has not finished: ${what} If it is not still running, make the same change again, ${source}.`;
  }
  if (action === 'addSurvey') {
    return `The adding of ${survey} has not finished: ${what} If it is not still running, add it again.`;
  }
  if (action === 'importResults') {
    return `An import into ${survey} has not finished: ${what} If it is not still running, import that file again.`;
  }
  const remedy =
    action === 'restore'
      ? 'restore that backup again'
      : `import that file again${prunes ? ' and remove what it lacks' : ''}, or a whole list in place of all that is stored`;
  return `An import into ${survey} has not finished: ${what} If it is not still running, ${remedy}.`;
}
