/** Publishing and closing wait until no answer can arrive any more. */
import { HOUR, localTime, zoneInWords } from '../../../domain/time';
import type { Context } from '../survey/context';
import { readExtensions } from '../survey/extensions';
import { readTiming, type Timing } from './load';

const REASONS = {
  beforeClose: 'the survey has not closed',
  extension: 'a student has been given more time',
  grace: 'answers given offline can still arrive',
};

/** Why the results can still change, and until when. Null if they are final. */
export async function whyNotFinal(context: Context, { phase, window }: Timing) {
  const { label, settings } = context;
  if (phase === 'final') return null;
  const { closesAt } = (await readExtensions(context, window)).at(-1)?.window ?? window;
  if (closesAt === null) return `${label} has no closing date, so its results are not final.`;
  const from = localTime(closesAt + settings.graceHours * HOUR, settings);
  const when = `${from.format('HH:mm [on] D MMMM YYYY')}, ${zoneInWords(settings)}`;
  return `The results of ${label} are not final, because ${REASONS[phase]}. They will be from ${when}.`;
}

/** Throws unless the results are final. `outcome` ends the message. */
export async function requireFinal(context: Context, outcome: string): Promise<Timing> {
  const timing = await readTiming(context);
  const reason = await whyNotFinal(context, timing);
  if (reason) throw new Error(`${reason} ${outcome}`);
  return timing;
}
