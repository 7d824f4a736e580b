import { paths, PERIOD_PATHS } from '../../domain/paths';
import type { Settings } from '../../domain/settings';
import { addressKeyOf } from '../../domain/student';
import { allowed, read, refused, set, signedIn, update } from './ruleCase';
import type { Auth, Call, RuleCase } from './ruleCase';
import { LABEL, LOCAL_PART, OPEN, RECORDS, SCRATCH, SUBMITTED } from './scratch';
import { FORMATS } from '../../domain/formats';

const SERVER_TIME = { '.sv': 'timestamp' };
const ENTRY = `${paths.log(LABEL)}/entry`;
const NOBODY = `${SCRATCH}-other`;

const LECTURER = 'lee.tutor@staff.invalid';
const reportsOf = (email: string, version = 'v2') =>
  `${paths.published(LABEL)}/${version}/${addressKeyOf(email)}`;
const PUBLISHED = { [`${paths.publication(LABEL)}/live`]: 'v2' };

/** Calls that an officer may make, and nobody else. */
const officeCalls = (email: string): Record<string, Call> => ({
  "reading everyone's records": read(paths.surveys(LABEL)),
  'reading the sign-ins': read(paths.users),
  'reading the log': read(paths.log(LABEL)),
  'reading all published reports': read(paths.published(LABEL)),
  'enrolling a student': set(`${RECORDS}/NEW1`, { modulecode: 'NEW1', q1: 3, submitted: false }),
  'reopening a record': update(SUBMITTED, { submitted: false }),
  'publishing results': update('', PUBLISHED),
  'erasing a sign-in': set(`${paths.users}/${NOBODY}`, null),
  'adding to the log': set(ENTRY, { by: email, at: SERVER_TIME, change: 'A change' }),
});

/** What a closing, or a later release's format, keeps even an officer from doing. */
function lockCases(auth: Auth): RuleCase[] {
  const closing = paths.closing(LABEL);
  const archive = `${paths.archive(LABEL)}/v1`;
  const during = (state: string) => ({
    auth,
    given: { [closing]: { state, version: 'v1' }, [`${archive}/format`]: 1 },
  });
  const laterFormat = { auth, given: { [paths.surveyFormat(LABEL)]: FORMATS.survey + 1 } };
  const enrolling = set(`${RECORDS}/NEW1`, { modulecode: 'NEW1' });
  const teaching = set(`${paths.teaching(LABEL)}/NEW1/modulecode`, 'NEW1');
  const deciding = set(`${paths.screening(LABEL)}/comment/decision`, 'withhold');
  const changes = {
    'enrolling a student': enrolling,
    'adding to the roster': set(`${paths.roster(LABEL)}/bob/email`, LECTURER),
    'moving the dates': set(`${paths.period(LABEL)}/closed`, '01/01/2091'),
    'changing the title': set(`${paths.surveyInfo(LABEL)}/title`, 'Mid-term'),
    'changing a question': set(`${paths.questionnaire(LABEL)}/${paths.questions}/a/item`, '1'),
    'noting a reminder': set(`${paths.reminded(LABEL)}/first/bob/claim`, 'one'),
  };
  return [
    ...Object.entries(changes).flatMap(([name, call]) => [
      refused(`${name} while the period is copied`, call, during('copying')),
      refused(`${name} in a closed period`, call, during('closed')),
    ]),
    refused('changing the teaching while the period is copied', teaching, during('copying')),
    refused(
      "changing a module's forms while the period is copied",
      set(`${paths.offerings(LABEL)}/NEW1/forms/0`, 'lab'),
      during('copying'),
    ),
    refused('screening while the period is copied', deciding, during('copying')),
    allowed('screening in a closed period', deciding, during('closed')),
    allowed('stopping a closing before it erases', set(closing, null), during('copying')),
    allowed("erasing an archived period's records", set(RECORDS, null), during('erasing')),
    refused('unlocking a period that is being erased', set(closing, null), during('erasing')),
    refused("deleting a closed period's archive", set(archive, null), during('closed')),
    refused(
      'storing an archive of an unknown format',
      set(`${archive}/format`, FORMATS.archive + 1),
      { auth },
    ),
    refused(
      'publishing in an unknown format',
      set(`${reportsOf(LECTURER)}/0/format`, FORMATS.release + 1),
      { auth },
    ),
    refused('giving a survey an unknown format', update('', laterFormat.given), { auth }),
    refused('enrolling in a survey of an unknown format', enrolling, laterFormat),
  ];
}

function officerCases(email: string): RuleCase[] {
  const auth = signedIn(email);
  const entry = { by: email, at: SERVER_TIME, change: 'A change' };
  const logged = { auth, given: { [ENTRY]: entry } };
  return [
    ...Object.entries(officeCalls(email)).map(([name, call]) => allowed(name, call, { auth })),
    ...PERIOD_PATHS.map((at) => allowed(`deleting /${at(LABEL)}`, set(at(LABEL), null), { auth })),
    ...lockCases(auth),
    allowed('reading the clock', read(paths.clock), { auth }),
    allowed('marking a change as finished', set(`${ENTRY}/finished`, true), logged),
    refused('reading /', read(''), { auth }),
    refused("reading a student's outbox key", read(paths.outboxKey(NOBODY)), { auth }),
    refused('logging under another name', set(ENTRY, { ...entry, by: LECTURER }), { auth }),
    refused('logging at another time', set(ENTRY, { ...entry, at: 1 }), { auth }),
    refused('editing the log', set(`${ENTRY}/change`, 'Another'), logged),
    refused('deleting from the log', set(ENTRY, null), logged),
  ].map((ruleCase) => ({ ...ruleCase, name: `${ruleCase.name} as an officer` }));
}

function nonOfficerCases(domain: string, officer: string): RuleCase[] {
  const others: Record<string, Auth> = {
    'a student': signedIn(`${LOCAL_PART}@${domain}`),
    'a lecturer': signedIn(LECTURER),
    "an officer's address, unverified": signedIn(officer, { email_verified: false }),
    "an officer's address, with a password": signedIn(officer, {
      firebase: { sign_in_provider: 'password' },
    }),
  };
  return Object.entries(others).flatMap(([who, auth]) =>
    Object.entries(officeCalls(String(auth?.token.email))).map(([name, call]) =>
      refused(`${name} as ${who}`, call, { auth }),
    ),
  );
}

/** To the rules, a head of department is one more lecturer. */
function readerCases(hasOfficers: boolean): RuleCase[] {
  const auth = signedIn(LECTURER);
  const published = { auth, given: PUBLISHED };
  const own = read(reportsOf(LECTURER));
  const judged = hasOfficers ? allowed : refused;
  return [
    judged('reading their published reports', own, published),
    judged('listing their reports', read(paths.publishedTo(addressKeyOf(LECTURER))), { auth }),
    refused('reading reports that are not published', own, { auth }),
    refused('reading an earlier version', read(reportsOf(LECTURER, 'v1')), published),
    refused("reading a colleague's reports", read(reportsOf(`other.${LECTURER}`)), published),
    refused('reading their reports while unverified', own, {
      ...published,
      auth: signedIn(LECTURER, { email_verified: false }),
    }),
    refused('altering their reports', set(reportsOf(LECTURER), 'Better'), published),
    refused('reading a record', read(OPEN), published),
  ].map((ruleCase) => ({ ...ruleCase, name: `${ruleCase.name} as a lecturer` }));
}

export function staffCases({ domain, officers }: Settings): RuleCase[] {
  const [first] = officers;
  const everyonesRecords = read(paths.surveys(LABEL));
  return [
    ...(first ? officerCases(first) : []),
    ...officers.map((email) =>
      allowed(`working as the officer ${email}`, everyonesRecords, { auth: signedIn(email) }),
    ),
    ...nonOfficerCases(domain, first ?? `officer@${domain}`),
    ...readerCases(officers.length > 0),
  ];
}
