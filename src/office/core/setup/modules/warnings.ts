/** What a change to the modules may do that the office does not intend. */
import { moduleKey } from '../../../../domain/moduleKey';
import { paths } from '../../../../domain/paths';
import type { SurveyWindow } from '../../../../domain/surveyWindow';
import { endOfDay, parseDate } from '../../../../domain/time';
import { counted, listed } from '../../../text/words';
import type { Context } from '../../survey/context';
import { readTiming } from '../../survey/timing';
import { enrolledKey, readExtensions } from '../../survey/extensions';
import type { Modules } from '../forms';

/** The file of an earlier semester would close its modules before anyone saw them. */
export function warnOfDates(
  { now, settings }: Context,
  survey: SurveyWindow,
  before: Modules,
  after: Modules,
): string[] {
  const dated = [...after.values()].filter(({ dates }) => dates.start || dates.closed);
  const past = dated.flatMap(({ code, dates: { closed } }) => {
    const day = closed !== before.get(code)?.dates.closed && parseDate(closed);
    return day && endOfDay(day, settings) <= now ? code : [];
  });
  return [
    past.length > 0 &&
      `${counted(past.length, 'module')} with a closing day that has passed: ${listed(past)}.`,
    dated.length > 0 &&
      !survey.start &&
      !survey.closed &&
      'No module opens until the survey has dates too.',
  ].filter((line) => line !== false);
}

/** More time is given either in the survey or in a module with its own closing day. It does not move. */
export async function warnOfMoreTime(context: Context, before: Modules, after: Modules) {
  const ownClose = (modules: Modules, code: string) => Boolean(modules.get(code)?.dates.closed);
  const moving = [...new Set([...before.keys(), ...after.keys()])].filter(
    (code) => ownClose(before, code) !== ownClose(after, code),
  );
  if (moving.length === 0) return [];
  const lost: string[] = [];
  for (const extension of await readExtensions(context, (await readTiming(context)).deadlines)) {
    const { email, window, module } = extension;
    if ((window.closesAt ?? 0) <= context.now) continue;
    const userKey = await enrolledKey(context, extension);
    const taken = userKey ? await context.database.keys(paths.records(context.label, userKey)) : [];
    for (const code of moving.filter((each) => taken.includes(moduleKey(each)))) {
      if (module === (ownClose(before, code) ? code : undefined)) lost.push(`${email} in ${code}`);
    }
  }
  if (lost.length === 0) return [];
  return [
    `More time does not follow a module to its new closing day. If it is still needed, give it again: ${listed(lost)}.`,
  ];
}

/** A decision on a comment is stored under its class's code, and does not follow a code that leaves. */
export async function warnOfDecisions(context: Context, before: Modules, after: Modules) {
  const leaving = [...before.values()]
    .filter(({ code, sameAs }) => sameAs && sameAs !== after.get(code)?.sameAs)
    .map(({ code }) => code);
  if (leaving.length === 0) return [];
  if ((await context.database.list(paths.screening(context.label), 1)).length === 0) return [];
  return [
    `A comment that was withheld or edited in a cross-listed class may show again under ${listed(leaving)}. Read those comments again before publishing.`,
  ];
}
