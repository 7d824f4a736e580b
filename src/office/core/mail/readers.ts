/** Word to the readers of a publication. Each is told once, and again only of further modules. */
import { academicPeriodAt, byPeriod } from '../../../domain/academicPeriod';
import { paths } from '../../../domain/paths';
import { addressKeyOf } from '../../../domain/student';
import { periodOf } from '../../../domain/surveyId';
import { readSurveyInfo } from '../../../domain/surveyInfo';
import { DAY } from '../../../domain/time';
import { byText, periodInWords, surveyInWords, tidy } from '../../text/words';
import { releaseIn, reportsIn, versionPath } from '../release/publication/published';
import { readState as readPublicationState } from '../release/publication/state';
import type { Context } from '../survey/context';
import type { SurveyState } from '../survey/state';
import { timingOf } from '../survey/timing';
import { mayHaveArrived, type Notes } from './notes';
import type { Letter, Message } from './send';
import { NEWS_FOR } from './surveys';

/** What was published longer than this before the first run is taken to be known. */
const BEFORE_FIRST_RUN = 7 * DAY;

/** The results of a survey that ended longer ago are no news, whenever they are published. */
const LONG_PAST = 180 * DAY;

/** Imported results have no dates, so their survey is taken to have ended with its period. */
function isLongPast({ label, settings, now }: Context, { finalAt }: SurveyState): boolean {
  const then = now - LONG_PAST;
  if (finalAt !== null) return finalAt <= then;
  return byPeriod(periodOf(label), academicPeriodAt(then, settings).label) < 0;
}

export interface Reader {
  email: string;
  version: string;
  /** They have been told of other modules of this survey. */
  wasTold: boolean;
}

/** The codes in a reader's reports. Null if they have no reports. */
async function modulesFor({ database, label }: Context, version: string, addressKey: string) {
  const reports = reportsIn(
    await database.read(`${versionPath({ label, version })}/${addressKey}`),
  );
  const modules = reports.flatMap((report) => ('html' in report ? [] : releaseIn(report).modules));
  return reports.length > 0 ? [...new Set(modules.map(({ code }) => code))] : null;
}

/** Those who have reports of which they have not heard. `mail` first ran at `since`. */
export async function readUntold(
  context: Context,
  state: SurveyState,
  notes: Notes,
  since: number,
) {
  const { database, label, settings, now } = context;
  const { live: version, at = 0, firstAt = at } = await readPublicationState(context);
  const knownUpTo = since - BEFORE_FIRST_RUN;
  const isNews = at > Math.max(knownUpTo, now - NEWS_FOR) && !isLongPast(context, state);
  if (!version || !isNews) return [];
  // The local demo lists an officer by itself.
  if (settings.firebase && settings.officers.length === 0) {
    context.onWarning(
      `Nobody is told of the results of ${surveyInWords(label)}: the settings list no officers, so the site has no page for them.`,
    );
    return [];
  }
  const wasKnown = firstAt <= knownUpTo;
  const isKnown = (code: string) => wasKnown && (timingOf(state, code).finalAt ?? 0) <= knownUpTo;
  const readers: Reader[] = [];
  for (const key of (await database.keys(versionPath({ label, version }))).sort(byText)) {
    const had = (notes.get(key) ?? []).filter(mayHaveArrived);
    if (had.some(({ round }) => round === version)) continue;
    const isNew = (code: string) => !isKnown(code) && !had.some((n) => n.modules.includes(code));
    const wasTold = had.length > 0;
    if (!(wasTold || wasKnown) || (await modulesFor(context, version, key))?.some(isNew)) {
      readers.push({ email: key.replaceAll(',', '.'), version, wasTold });
    }
  }
  return readers;
}

/** It holds no figure. Null if the reader's reports have been taken back. */
async function noticeFor(context: Context, reader: Reader, site: string): Promise<Message | null> {
  const { database, label, settings } = context;
  const { email, wasTold } = reader;
  const { live } = await readPublicationState(context);
  const modules = live && (await modulesFor(context, live, addressKeyOf(email)));
  if (!modules) return null;
  const { title } = readSurveyInfo(await database.read(paths.surveyInfo(label)));
  const survey = `${tidy(title) || 'Module survey'}, ${periodInWords(periodOf(label), settings)}`;
  const results = wasTold ? 'results for more of your modules' : 'your results';
  const paragraphs = [
    'Dear colleague,',
    `We have published ${results} in: ${survey}.`,
    `To read them, sign in as ${email} at`,
    new URL('/results', site).href,
    `${settings.divisionName}\n${settings.collegeName}\n`,
  ];
  const subject = `${survey}: ${wasTold ? 'more' : 'your'} results are ready`;
  return { to: email, subject, text: paragraphs.join('\n\n'), modules };
}

export const noticeTo = (label: string, reader: Reader, site: string): Letter => ({
  ...{ label, kind: 'results', email: reader.email },
  rounds: () => [`${paths.notified(label)}/${reader.version}`],
  write: (context) => noticeFor(context, reader, site),
});
