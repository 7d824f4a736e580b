/** Apart from settings.ts, so that a bundle that needs only a default does not include valibot. */
import * as v from 'valibot';
import { MONTHS, monthsIntoYear } from './academicPeriod';
import { canonicalTag } from './languageTags';
import { isAnswerField, SCALE } from './questionnaire';
import { DEFAULT_SETTINGS, SettingsError, type Settings } from './settings';
import { MICROSOFT } from './signIn';
import { localTime } from './time';
import { isObject } from './values';

// Each schema's message says what is expected. `describe` makes a sentence of it.
const text = (pattern: RegExp, expected: string) =>
  v.pipe(v.string(expected), v.regex(pattern, expected));
const number = (accepts: (value: number) => boolean, expected: string) =>
  v.pipe(v.number(expected), v.finite(expected), v.check(accepts, expected));
const flag = v.boolean('true or false');

const isScale = (labels: unknown) =>
  Array.isArray(labels) &&
  labels.length === SCALE.length &&
  new Set(labels).size === SCALE.length &&
  labels.every((label) => typeof label === 'string' && label.trim());

const isLanguageList = (tags: unknown) =>
  Array.isArray(tags) &&
  tags.length > 0 &&
  new Set(tags).size === tags.length &&
  tags.every((tag) => typeof tag === 'string' && canonicalTag(tag) === tag);

const HOST = /^[a-z\d-]+(\.[a-z\d-]+)+$/i;
const LOGO = /^(|https:\/\/[a-z\d.-]+\/\S*|(\.[/\\])?[^./\\:][^/\\:]*\.(svg|png|jpe?g|webp))$/i;

const DOMAIN = v.pipe(text(HOST, 'a domain such as college.example, with no @'), v.toLowerCase());

const ADDRESS = v.pipe(
  text(/^[\w.+'-]+@[a-z\d-]+(\.[a-z\d-]+)+$/i, 'an e-mail address'),
  v.toLowerCase(),
);

/** The rules repeat the list many times, and Firebase limits their size. */
const MAX_OFFICERS = 50;

/** Abbreviations are refused, because they mislead: to a browser, BST is Bangladesh. */
function isTimeZone(timeZone: unknown): boolean {
  if (typeof timeZone !== 'string' || !/^UTC$|\//.test(timeZone)) return false;
  try {
    return localTime(0, { timeZone }).isValid();
  } catch {
    return false;
  }
}

const MONTH_LIST = v.array(v.pipe(v.number(), v.integer(), v.minValue(1), v.maxValue(MONTHS)));

function isSemesterList(months: unknown): boolean {
  if (!v.is(MONTH_LIST, months) || months.length === 0) return false;
  const starts = months.map((month) => monthsIntoYear(month, months));
  return starts.every((start, index) => start > (starts[index - 1] ?? -1));
}

/** Loose, so that the Firebase console's config can be pasted whole. */
const PROJECT = v.looseObject(
  {
    apiKey: text(/^[\w-]+$/, "the web app's API key"),
    authDomain: text(HOST, 'a host name such as my-project.firebaseapp.com'),
    databaseURL: text(/^https:\/\/[a-z\d.-]+\/?$/i, "the database's https address"),
    projectId: text(/^[a-z\d-]+$/, 'a project id such as my-project'),
  },
  "the web app's Firebase config, or null",
);

const SIGN_IN_OPTION = v.pipe(
  v.strictObject(
    {
      provider: text(
        /^(google|microsoft|(oidc|saml)\.[\w.-]+)$/,
        'google, microsoft, oidc.NAME or saml.NAME',
      ),
      label: v.optional(text(/\S/, 'a name')),
      tenant: v.optional(text(/^[a-z\d.-]+$/i, "the id or the domain of the college's directory")),
      signOutUrl: v.optional(text(/^https:\/\/\S+$/, 'an https address')),
    },
    'part of an object with a provider, and at most a label, a tenant and a signOutUrl',
  ),
  v.check(({ provider, tenant }) => !tenant || provider === MICROSOFT, 'without a tenant'),
);

const SIGN_IN = v.pipe(
  v.array(SIGN_IN_OPTION, 'a list such as [{ "provider": "microsoft" }]'),
  v.check(
    (list) => list.length > 0 && new Set(list.map((item) => item.provider)).size === list.length,
    'a list of one or more different providers',
  ),
);

const SETTINGS = v.object({
  firebase: v.nullable(PROJECT),
  domain: DOMAIN,
  otherDomains: v.array(DOMAIN, 'a list such as ["students.college.example"]'),
  signIn: SIGN_IN,
  collegeName: text(/\S/, 'a name'),
  divisionName: text(/\S/, 'a name'),
  timeZone: v.custom<string>(isTimeZone, 'an IANA time zone such as Europe/London'),
  semesters: v.custom<number[]>(
    isSemesterList,
    'the months (1 to 12) in which semesters begin, in the order of the academic year, such as [9, 2]',
  ),
  logo: v.pipe(
    text(LOGO, 'an https address, or the name of an image file beside the settings'),
    v.transform((logo) => logo.replace(/^\.[/\\]/, '')),
  ),
  helpContact: text(/^(|https:\/\/\S+|[^\s@:]+@[^\s@]+)$/, 'an e-mail address or an https address'),
  languages: v.custom<string[]>(
    isLanguageList,
    'a list of different BCP 47 tags, written as in ["en", "de", "zh-Hant", "pt-BR"]',
  ),
  requireCompleteSteps: flag,
  idleMinutes: number((n) => n > 0, 'a number above 0'),
  graceHours: number((n) => n >= 0, 'a number, 0 or more'),
  reminderDays: v.array(
    number((n) => Number.isInteger(n) && n >= 0 && n <= 365, 'a whole number of days, 0 to 365'),
    'a list of days before the last day, such as [7, 1]',
  ),
  minResponses: number((n) => Number.isInteger(n) && n >= 1, 'a whole number, 1 or more'),
  scale: v.custom<string[]>(isScale, 'a list of five different labels, from rating 1 to 5'),
  neutralMiddle: flag,
  commentField: v.custom<string>(
    (name) => typeof name === 'string' && isAnswerField(name),
    'a fieldname such as q17',
  ),
  longPolling: flag,
  summaries: flag,
  officers: v.pipe(
    v.array(ADDRESS, 'a list such as ["quality@college.example"]'),
    v.maxLength(MAX_OFFICERS, `a list of at most ${MAX_OFFICERS} addresses`),
  ),
});

function describe(issue: v.BaseIssue<unknown>): string {
  const name = v.getDotPath(issue) ?? '';
  const found = issue.input === undefined ? 'missing' : JSON.stringify(issue.input);
  // valibot reports a missing key with the message of its object, not with the key's own.
  const entry = Object.entries(PROJECT.entries).find(([key]) => name === `firebase.${key}`);
  return `Setting "${name}" must be ${(entry?.[1] ?? issue).message}, but is ${found}.`;
}

/** Fills in the defaults, or throws a SettingsError that names every wrong setting. */
export function parseSettings(input: unknown): Settings {
  if (!isObject(input) || Array.isArray(input)) {
    throw new SettingsError('The settings must be a JSON object.');
  }
  const names = Object.keys(DEFAULT_SETTINGS);
  const unknown = Object.keys(input)
    .filter((name) => !names.includes(name))
    .map((name) => `Setting "${name}" is not one of ${names.join(', ')}.`);
  const result = v.safeParse(SETTINGS, { ...DEFAULT_SETTINGS, ...input }, { abortPipeEarly: true });
  if (result.success && unknown.length === 0) return result.output;
  throw new SettingsError([...unknown, ...(result.issues ?? []).map(describe)].join('\n'));
}
