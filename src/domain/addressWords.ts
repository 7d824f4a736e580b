/** What students and staff read when they verify an address, or link two sign-ins. */
import { msg } from './language';
import type { VerifyOutcome } from './signIn';

export const VERIFY = {
  title: msg('Verify your e-mail address'),
  why: msg(
    'You need to do this only once. We send a link to this address, to make sure that it is yours:',
  ),
  how: msg('Open the link on this or any other device, then come back to this page.'),
  send: msg('Send the link'),
  resend: msg('Send it again'),
  check: msg('I have opened the link'),
};

export const VERIFY_OUTCOMES: Partial<Record<VerifyOutcome, string>> = {
  sent: msg('The link is on its way. It can take a few minutes, and may be in your junk folder.'),
  notYet: msg(
    'Your address is not verified yet. Open the link in the latest mail, then try again.',
  ),
  tooSoon: msg(
    'Too many links were asked for. Use one that has come, or try again in a few minutes.',
  ),
  quota: msg('No more links can be sent today. Use one that has come, or try again tomorrow.'),
  failed: msg('That did not work. Check your connection, and try again.'),
};

export const LINK = {
  title: msg('This address has signed in another way before'),
  how: msg(
    'Sign in that way once more, with the same address. After that, {provider} will work too.',
  ),
  stuck: msg(
    'If you no longer can, ask the {division} to remove your earlier sign-in. Your answers stay.',
  ),
};
