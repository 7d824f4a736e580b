import { once } from 'node:events';
import { simpleParser } from 'mailparser';
import { SMTPServer } from 'smtp-server';

export const PASSWORD = 'p@ss/word#1';

export const TOKEN = 'access-token-1';

export const reply = (responseCode: number, text: string) =>
  Object.assign(new Error(text), { responseCode });

/**
 * A real SMTP server on loopback, which wants STARTTLS and a login. `afterMessage` runs once a
 * message is stored and before it is acknowledged. `options` are smtp-server's.
 */
export async function startMailServer({ afterMessage = undefined, ...options } = {}) {
  const received = [];
  const logins = [];
  const server = new SMTPServer({
    logger: false,
    closeTimeout: 1,
    disableReverseLookup: true,
    authMethods: ['PLAIN', 'LOGIN', 'XOAUTH2'],
    onAuth({ username, password, accessToken }, _, done) {
      logins.push(username);
      if (password === PASSWORD || accessToken === TOKEN) done(null, { user: username });
      else done(reply(535, `${password ?? accessToken} is wrong`));
    },
    async onData(stream, { envelope, hostNameAppearsAs: greeting }, done) {
      const mail = await simpleParser(stream);
      received.push({
        ...mail,
        greeting,
        recipients: envelope.rcptTo.map(({ address }) => address),
      });
      await afterMessage?.(received.length);
      done();
    },
    ...options,
  });
  // A client that is killed resets its socket.
  server.on('error', () => undefined);
  const listener = server.listen(0, '127.0.0.1');
  await once(listener, 'listening');
  const host = `127.0.0.1:${listener.address().port}`;
  return {
    host,
    url: `smtp://office:${encodeURIComponent(PASSWORD)}@${host}`,
    received,
    logins,
    recipients: () => received.flatMap(({ recipients }) => recipients),
    /** Ends every connection with no reply. */
    cut: () => server.connections.forEach((connection) => connection.close()),
    close: () => new Promise((done) => server.close(done)),
  };
}
