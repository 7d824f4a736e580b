/** Verification mail. Its links are listed and opened at the paths that Google's emulator uses. */
import { randomUUID } from 'node:crypto';
import { Reply } from '../http';
import { parseObject } from '../json';
import { AuthFailure, holderOf, type Endpoint } from './service';

export const LINK_PATH = '/emulator/action';

/** Firebase limits the mails to one account too, but does not publish how. */
const SHORTEST_GAP_MS = 30_000;

export const sendMail: Endpoint = ({ url, body }, service) => {
  const { requestType, idToken } = parseObject(body);
  if (requestType !== 'VERIFY_EMAIL') throw new AuthFailure('OPERATION_NOT_ALLOWED');
  const { account } = holderOf(idToken, service, 'INVALID_ID_TOKEN');
  const { mails, now, onMail } = service;
  const last = [...mails.values()].findLast((mail) => mail.account === account);
  if (last && now() < last.sentAt + SHORTEST_GAP_MS) {
    throw new AuthFailure('TOO_MANY_ATTEMPTS_TRY_LATER');
  }
  const code = randomUUID();
  const link = `${url.origin}${LINK_PATH}?mode=verifyEmail&oobCode=${code}`;
  mails.set(code, { account, sentAt: now(), link });
  onMail?.(account.email, link);
  return { email: account.email };
};

export const listMails: Endpoint = (_, { mails }) => ({
  oobCodes: [...mails].map(([oobCode, { account, link }]) => ({
    email: account.email,
    requestType: 'VERIFY_EMAIL',
    oobCode,
    oobLink: link,
  })),
});

export const openLink: Endpoint = ({ url }, { mails }) => {
  const code = url.searchParams.get('oobCode') ?? '';
  const mail = mails.get(code);
  if (!mail) return new Reply('This link has expired or has been used.', { status: 400 });
  mails.delete(code);
  mail.account.isVerified = true;
  return new Reply('Your address is verified. Go back to the page that sent this link.');
};
