import { paths } from '../../domain/paths';
import { DATES, FORMS } from '../../domain/questionnaire';
import { addressKeyOf } from '../../domain/student';
import { allowed, read, refused, set, signedIn, update } from './ruleCase';
import type { Auth, RuleCase } from './ruleCase';
import { BOUND_EMAIL, LABEL, LOCAL_PART, OPEN, OTHERS_RECORDS, PERIOD } from './scratch';
import { RECORDS, SCRATCH, USER_KEY } from './scratch';

const READABLE = [
  paths.questions,
  paths.sections,
  paths.questionnaire(LABEL),
  PERIOD,
  paths.surveyInfos,
  RECORDS,
  paths.outboxKey(SCRATCH),
];
const RATE = update(OPEN, { q1: 1 });

export const studentCases = (domain: string): RuleCase[] => [
  ...READABLE.map((path) => allowed(`reading /${path}`, read(path))),
  ...[
    '',
    paths.surveys(LABEL),
    OTHERS_RECORDS,
    paths.users,
    paths.lastLoginAt(''),
    paths.outboxKey(''),
    paths.extensions,
    paths.extensionsOf(addressKeyOf(`bob@${domain}`)),
    paths.outboxKey(`${SCRATCH}-other`),
    BOUND_EMAIL,
    paths.teaching(LABEL),
    paths.offerings(LABEL),
  ].map((path) => refused(`reading /${path}`, read(path))),
  refused("answering in another student's record", update(`${OTHERS_RECORDS}/OPEN1`, { q1: 1 })),
  ...[
    `${PERIOD}/closed`,
    BOUND_EMAIL,
    `${paths.questionnaire(LABEL)}/Question`,
    `${paths.surveyInfo(LABEL)}/title`,
    `${OPEN}/${FORMS}/0`,
    `${OPEN}/${DATES}/closed`,
  ].map((path) => refused(`writing /${path}`, set(path, 'text'))),
  ...[`${paths.questions}/`, `${paths.sections}/`, `${paths.users}/`, ''].map((parent) =>
    refused(`deleting under /${parent}`, set(parent + SCRATCH, null)),
  ),
  allowed(
    'reading their own extensions',
    read(paths.extensionsOf(addressKeyOf(`${LOCAL_PART}@${domain}`))),
  ),
  allowed('answering with an address in capitals', RATE, {
    auth: signedIn(`${LOCAL_PART}@${domain}`.toUpperCase()),
  }),
];

export function strangerCases(domain: string): RuleCase[] {
  const email = `${LOCAL_PART}@${domain}`;
  const strangers: Record<string, Auth> = {
    'nobody signed in': null,
    'another domain': signedIn(`${LOCAL_PART}@elsewhere.invalid`),
    'a domain that ends like ours': signedIn(`${LOCAL_PART}@not${domain}`),
    'a domain that begins like ours': signedIn(`${email}.invalid`),
    'a domain with a letter for our dot': signedIn(`${LOCAL_PART}@${domain.replace('.', 'x')}`),
    'a subdomain': signedIn(`${LOCAL_PART}@${SCRATCH}.${domain}`),
    'an unverified address': signedIn(email, { email_verified: false }),
    'a password account': signedIn(email, { firebase: { sign_in_provider: 'password' } }),
    'a token with no address': signedIn(email, { email: undefined }),
  };
  return Object.entries(strangers).flatMap(([who, auth]) => [
    ...READABLE.map((path) => refused(`reading /${path} as ${who}`, read(path), { auth })),
    refused(`answering as ${who}`, RATE, { auth }),
  ]);
}

/** `ann.b.lee@` and `ann-b-lee@` have the same user key. */
export function rosterCases(domain: string): RuleCase[] {
  const auth = signedIn(`${USER_KEY}@${domain}`);
  const given = { [BOUND_EMAIL]: `${LOCAL_PART.toUpperCase()}@${domain}` };
  const ownKey = addressKeyOf(`${USER_KEY}@${domain}`);
  const own = paths.records(LABEL, ownKey);
  const enrolled = { ...given, [`${own}/OPEN1`]: { modulecode: 'OPEN1' } };
  const second = { auth, given: enrolled };
  const alone = {
    auth,
    given: { [`${paths.roster(LABEL)}/${ownKey}/email`]: `${USER_KEY}@${domain}` },
  };
  return [
    allowed('reading under the address key of a second address', read(own), second),
    allowed('answering under that key', update(`${own}/OPEN1`, { q1: 1 }), second),
    refused("reading under another's address key", read(own), { given: enrolled }),
    refused("answering under another's address key", update(`${own}/OPEN1`, { q1: 1 }), {
      given: enrolled,
    }),
    refused('reading under an address key that is not needed', read(own), { auth }),
    refused('reading under a user key once the roster gives an address key', read(RECORDS), alone),
    allowed('reading under a shared user key with no roster', read(RECORDS), { auth }),
    allowed("reading as the roster's address", read(RECORDS), { given }),
    allowed("answering as the roster's address", RATE, { given }),
    refused('reading as another address with the same user key', read(RECORDS), { auth, given }),
    refused('answering as another address with the same user key', RATE, { auth, given }),
  ];
}

/** With no roster, an address at a further domain has its user key as any other does. */
export const otherDomainCases = (domain: string): RuleCase[] => [
  allowed(`answering as an address at ${domain}`, RATE, {
    auth: signedIn(`${LOCAL_PART}@${domain}`),
  }),
  refused(`reading another student's records from ${domain}`, read(OTHERS_RECORDS), {
    auth: signedIn(`${LOCAL_PART}@${domain}`),
  }),
];
