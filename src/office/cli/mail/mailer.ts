/**
 * It uses nodemailer's connection, not its transports. The plain one logs in for every message,
 * which providers throttle, and the pool sends a message again when a connection drops.
 */
import { Readable } from 'node:stream';
import { promisify } from 'node:util';
import addressparser from 'nodemailer/lib/addressparser';
import MailComposer from 'nodemailer/lib/mail-composer';
import SMTPConnection from 'nodemailer/lib/smtp-connection';
import { SECOND } from '../../../domain/time';
import { isAddress, type Delivery, type Message, type Undelivered } from '../../core/mail/send';
import { messageOf } from '../../text/failure';
import { tidy } from '../../text/words';
import type { Office } from '../office';
import { oauthFrom, type OAuth } from './oauth';
import { describeReply, outcomeOf, replyIn } from './replies';
import { parseMailServer, type MailServer } from './server';

const TIMEOUTS = { connectionTimeout: 15 * SECOND, greetingTimeout: 30 * SECOND };

function parseSender(text: string) {
  const [sender, ...others] = addressparser(text, { flatten: true });
  if (sender && isAddress(sender.address) && others.length === 0 && !/\p{Cc}/u.test(text))
    return sender;
  throw new Error('Give one sender, as in --from "Quality Office <quality@college.example>".');
}

export class Mailer {
  private connection: SMTPConnection | undefined;

  constructor(
    private readonly server: MailServer,
    readonly from: { name: string; address: string },
    private readonly greeting: string,
    private readonly oauth: OAuth | null,
  ) {}

  /** Connects and logs in. Gives why it could not, or null. */
  async open(): Promise<Undelivered | null> {
    const { server, oauth } = this;
    try {
      // A long run outlasts a token, so each login has a new one.
      if (oauth) await promisify(oauth.tokens.getToken.bind(oauth.tokens))(true);
    } catch (error) {
      const reason = `${oauth?.issuer} gave no OAuth 2 token (${tidy(messageOf(error))}).`;
      return { outcome: 'failed', reason: this.withoutSecrets(reason) };
    }
    const login = oauth ? { oauth2: oauth.tokens } : server.login;
    const connection = new SMTPConnection({ ...server.options, ...TIMEOUTS, name: this.greeting });
    // A failure of the socket comes as an event, and not to the callback of the step under way.
    const broken = new Promise((_, reject) => connection.on('error', reject));
    try {
      await Promise.race([broken, promisify(connection.connect.bind(connection))()]);
      if (login) await Promise.race([broken, promisify(connection.login.bind(connection))(login)]);
    } catch (error) {
      connection.close();
      return this.undelivered(error);
    }
    this.connection = connection;
    return null;
  }

  async deliver(message: Message): Promise<Delivery> {
    if (this.connection && !this.connection.destroyed) {
      const delivery = await this.send(this.connection, message);
      // Servers limit the messages of one connection, so that failure is tried on a new one.
      if (delivery.outcome !== 'failed') return delivery;
    }
    return (await this.open()) ?? this.send(this.connection as SMTPConnection, message);
  }

  close(): void {
    this.connection?.close();
  }

  private async send(connection: SMTPConnection, { to, subject, text }: Message) {
    // The header tells mail programs not to answer with an out-of-office note.
    const headers = { 'Auto-Submitted': 'auto-generated' };
    const mail = new MailComposer({ to, subject, text, from: this.from, headers }).compile();
    const body = Readable.from([await mail.build()]);
    const delivery = await new Promise<Delivery>((resolve) =>
      connection.send(mail.getEnvelope(), body, (error) =>
        resolve(error ? this.undelivered(error, body.readableDidRead) : { outcome: 'sent' }),
      ),
    );
    if (delivery.outcome === 'refused' || delivery.outcome === 'rejected') {
      // The connection is kept, as a login for each refusal would get the account locked.
      const ended = new Promise((resolve) => connection.once('end', resolve));
      const reset = promisify(connection.reset.bind(connection))();
      await Promise.race([ended, reset]).catch(() => connection.close());
    } else if (delivery.outcome !== 'sent') connection.close();
    return delivery;
  }

  private undelivered(error: unknown, hasLeft = false): Undelivered {
    const reply = replyIn(error);
    const reason = `The mail server at ${this.server.name} ${describeReply(reply)}`;
    // Once the text has left, only a refusal proves that the server has not taken it.
    const outcome = reply.code >= 400 ? outcomeOf(reply) : hasLeft ? 'uncertain' : 'failed';
    return { outcome, reason: this.withoutSecrets(reason) };
  }

  /** A server's words can quote what it was sent. */
  private withoutSecrets(text: string): string {
    const { server, oauth } = this;
    const secrets = [server.login?.pass, oauth?.tokens.accessToken, ...(oauth?.secrets ?? [])];
    return secrets.reduce<string>(
      (rest, secret) => (secret ? rest.replaceAll(secret, '…') : rest),
      text,
    );
  }
}

export async function mailerFor(office: Office, smtp: string, from: string): Promise<Mailer> {
  const sender = parseSender(from);
  const { login } = parseMailServer(smtp);
  const oauth = await oauthFrom(office, login?.user ?? sender.address);
  if (login && !login.pass && !oauth) {
    throw new Error(
      'The mail server has a user name, but no password and no SURVEY_OAUTH variables.',
    );
  }
  // nodemailer would give the machine's name, or [127.0.0.1], and relays refuse a name they do not know.
  const greeting = office.env.SURVEY_SMTP_GREETING || sender.address.replace(/.*@/, '');
  return new Mailer(parseMailServer(smtp, oauth !== null), sender, greeting, oauth);
}
