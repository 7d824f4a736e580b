/** What a mail server's refusal means: whom it concerns, and what the operator can do. */
import { isObject } from '../../../domain/values';
import type { Undelivered } from '../../core/mail/send';
import { messageOf } from '../../text/failure';
import { tidy } from '../../text/words';

export interface Reply {
  /** NaN if the server gave none. */
  code: number;
  /** The code of RFC 3463, such as 5.1.1. Not every server gives one. */
  status: string;
  /** The command that it answers. */
  command: string;
  /** Without the addresses that it quotes, which can hold any word. */
  words: string;
  message: string;
}

export function replyIn(error: unknown): Reply {
  const { responseCode, command, response } = isObject(error) ? error : {};
  const text = typeof response === 'string' ? response : '';
  return {
    code: Number(responseCode),
    status: /^\d{3}[ -]([45]\.\d{1,3}\.\d{1,3})\b/.exec(text)?.[1] ?? '',
    command: String(command),
    words: text.replace(/\S+@\S+/g, ''),
    message: tidy(messageOf(error)),
  };
}

const SHUTTING_DOWN = 421;
const LOGIN_NEEDED = 530;
const WRONG_LOGIN = 535;

/** The first is Google's code, and the next two are Microsoft's code and word. */
const QUOTA = /\b5\.4\.5\b|\b5\.1\.90\b|SubmissionQuota|daily|per day|sending (limit|quota)/i;
const OF_SENDER = /\b[45]\.(1\.[78]|7\.(30|57|60))\b|SendAsDenied|rate limit|too many messages/i;
/** One recipient may take no mail from this sender. Microsoft's refusals of a message say STOREDRV. */
const OF_EITHER = /sender|authenticat|STOREDRV/i;
const RECIPIENT_STATUS = /^[45]\.(1\.([1-6]|10)|2\.[12])$/;
const OF_RECIPIENT = /no such|unknown|not found|mailbox/i;

export function outcomeOf({ code, status, command, words }: Reply): Undelivered['outcome'] {
  if (!['RCPT TO', 'DATA'].includes(command) || [SHUTTING_DOWN, LOGIN_NEEDED].includes(code))
    return QUOTA.test(words) || /quota/i.test(words) ? 'overQuota' : 'failed';
  // A recipient can have a quota too, which the status tells from the sender's.
  if (RECIPIENT_STATUS.test(status)) return OF_EITHER.test(words) ? 'rejected' : 'refused';
  if (QUOTA.test(words)) return 'overQuota';
  if (OF_SENDER.test(words)) return 'failed';
  return OF_RECIPIENT.test(words) && !OF_EITHER.test(words) ? 'refused' : 'rejected';
}

const REMEDIES: [RegExp, string][] = [
  [
    /SmtpClientAuthentication is disabled/i,
    'has SMTP sign-in turned off. An administrator must allow "Authenticated SMTP" for this mailbox',
  ],
  [
    /\b5\.7\.30\b|basic auth\w* is (disabled|not supported)|security defaults/i,
    'takes no passwords, as basic authentication is turned off. Sign in by OAuth 2, with the SURVEY_OAUTH variables',
  ],
  [
    /\b5\.7\.(9|14)\b/,
    "does not take an account's own password. Use an app password, or OAuth 2 with the SURVEY_OAUTH variables",
  ],
];

/** It completes a sentence that begins with the server's name. */
export function describeReply({ code, status, command, words, message }: Reply): string {
  if (!code) return `could not be reached, or stopped answering (${message}).`;
  const codes = `${code} ${status}`.trim();
  const [, remedy] = REMEDIES.find(([pattern]) => pattern.test(words)) ?? [];
  if (remedy && command !== 'RCPT TO') return `${remedy} (${codes}).`;
  if (!command.startsWith('AUTH')) return `refused (${message}).`;
  // A server's reply to a login can quote it, so only the reply's numbers are shown.
  if (code < 500) return `cannot sign anyone in just now (${codes}).`;
  if (code !== WRONG_LOGIN) return `refused to sign in by ${command.slice(5)} (${codes}).`;
  return command === 'AUTH XOAUTH2'
    ? `refused the OAuth 2 token (${codes}). Check that the app may send from this mailbox.`
    : `refused the user name or password (${codes}).`;
}
