import { unescape } from 'node:querystring';
import { LOOPBACK } from '../database/target';

const PORTS = new Map([
  ['smtp:', 587],
  ['smtps:', 465],
]);

/** The address may hold a password, so no message repeats it. */
export function parseMailServer(text: string, hasToken = false) {
  const url = URL.canParse(text) ? new URL(text) : null;
  const usualPort = PORTS.get(url?.protocol ?? '');
  if (!url?.hostname || !usualPort || url.pathname.length > 1 || url.search || url.hash) {
    throw new Error(
      'Write the mail server as smtp://USER:PASSWORD@HOST:PORT, or with smtps://, and with nothing after the port. In the password, write / as %2F, ? as %3F, # as %23 and % as %25.',
    );
  }
  const port = Number(url.port) || usualPort;
  const login = url.username
    ? { user: unescape(url.username), pass: unescape(url.password) }
    : null;
  // A password or token crosses a network only under TLS. A relay on this machine needs no certificate.
  const isRemote = !LOOPBACK.includes(url.hostname);
  const options = {
    host: url.hostname.replace(/^\[|\]$/g, ''),
    port,
    secure: url.protocol === 'smtps:',
    requireTLS: isRemote && (hasToken || login !== null),
    tls: { rejectUnauthorized: isRemote },
  };
  return { name: `${url.hostname}:${port}`, options, login };
}

export type MailServer = ReturnType<typeof parseMailServer>;
