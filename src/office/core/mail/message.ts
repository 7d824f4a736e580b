/** What a message to one student says. */
import { paths } from '../../../domain/paths';
import { readSurveyInfo } from '../../../domain/surveyInfo';
import { surveyStateAt, type SurveyWindow } from '../../../domain/surveyWindow';
import type { Zone } from '../../../domain/time';
import { childrenOf, type Child } from '../../../domain/values';
import { dayInWords, listed, tidy } from '../../text/words';
import type { Context } from '../survey/context';
import { readOwnWindows } from '../survey/extensions';
import { asCounted } from '../survey/lastSubmission';
import { emailIn, readWindow, wellFormed } from '../survey/records';
import { describeClose } from '../survey/window';
import type { Message } from './send';
import { fillIn, type Template } from './template';

export interface Wording {
  template: Template;
  /** The survey's address. */
  link: string;
}

export interface Student {
  userKey: string;
  email: string;
}

export interface OpenModule {
  code: string;
  name: string;
  window: SurveyWindow;
}

/** Where the modules close on different days, each has its day, and `closes` is the soonest. */
function describeModules(open: OpenModule[], zone: Zone) {
  const closeOf = ({ window }: OpenModule) => window.closesAt ?? Infinity;
  const soonest = open.reduce((a, b) => (closeOf(b) < closeOf(a) ? b : a));
  const first = open.filter((module) => closeOf(module) === closeOf(soonest));
  const differ = first.length < open.length;
  const lines = open.map(({ code, name, window: { closesAt } }) => {
    const day = differ && closesAt !== null ? `(until ${dayInWords(closesAt - 1, zone)})` : '';
    return tidy(`- ${code} ${name} ${day}`);
  });
  const { window } = soonest;
  const close = window.closesAt === null ? 'the end of the semester' : describeClose(window, zone);
  const codes = listed(first.map(({ code }) => code));
  return {
    modules: lines.join('\n'),
    closes: differ ? `${close}, for ${codes}, and later for the rest` : close,
  };
}

/** One who was given more time after submitting has nothing left, as their submission counts. */
export const leftToSubmit = (records: Child[]) =>
  wellFormed(records.map(asCounted)).filter(({ submitted }) => !submitted);

/** The message as things stand now. Null unless the modules that are left to answer make it due. */
export async function messageFor(
  context: Context,
  { template, link }: Wording,
  { userKey, email }: Student,
  isDue: (open: OpenModule[]) => boolean,
): Promise<Message | null> {
  const { database, label, settings, now } = context;
  const [records, bound, own, closing, info] = await Promise.all([
    database.read(paths.records(label, userKey)),
    database.read(`${paths.roster(label)}/${userKey}`).then(emailIn),
    readWindow(context).then((window) => readOwnWindows(context, window, email)),
    database.read(paths.closing(label)),
    database.read(paths.surveyInfo(label)).then(readSurveyInfo),
  ]);
  const open = leftToSubmit(childrenOf(records))
    .map((each) => ({ code: tidy(each.modulecode), name: each.modulename, window: own.of(each) }))
    .filter(({ window }) => surveyStateAt(window, now) === 'Open');
  const wasRenamed = bound !== '' && bound !== email;
  if (closing !== null || wasRenamed || !isDue(open)) return null;
  const values = {
    college: settings.collegeName,
    division: settings.divisionName,
    survey: tidy(info.title) || 'module survey',
    link,
    email,
    ...describeModules(open, settings),
  };
  return { to: email, ...fillIn(template, values) };
}
