/**
 * It uses nodemailer's connection, not its transports. The plain one logs in for every message,
 * which providers throttle, and the pool sends a message again when a connection drops.
 */
import { promisify } from 'node:util';
import addressparser from 'nodemailer/lib/addressparser';
import MailComposer from 'nodemailer/lib/mail-composer';
import SMTPConnection from 'nodemailer/lib/smtp-connection';
import { SECOND } from '../../../domain/time';
import { isObject } from '../../../domain/values';
import { messageOf } from '../../text/failure';
import type { Message } from '../../core/fieldwork/reminders/message';
import { isAddress } from '../../core/fieldwork/reminders/plan';
import type { Delivery } from '../../core/fieldwork/reminders/send';
import { tidy } from '../../text/words';
import type { MailServer } from './server';

const TIMEOUTS = { connectionTimeout: 15 * SECOND, greetingTimeout: 30 * SECOND };

/** The reply with which a server ends the connection. */
const SHUTTING_DOWN = 421;

function replyIn(error: unknown) {
  const { responseCode, command } = isObject(error) ? error : {};
  return { code: Number(responseCode), command: String(command) };
}

function outcomeOf(error: unknown): 'refused' | 'failed' | 'uncertain' {
  const { code, command } = replyIn(error);
  // Only a refusal proves that the server has not taken the message.
  if (!(code >= 400)) return 'uncertain';
  return code !== SHUTTING_DOWN && ['RCPT TO', 'DATA'].includes(command) ? 'refused' : 'failed';
}

export function parseSender(text: string) {
  const [sender, ...others] = addressparser(text, { flatten: true });
  if (sender && isAddress(sender.address) && others.length === 0 && !/\p{Cc}/u.test(text))
    return sender;
  throw new Error('Give one sender, as in --from "Quality Office <quality@college.example>".');
}

export class Mailer {
  private connection: SMTPConnection | undefined;

  constructor(
    private readonly server: MailServer,
    private readonly from: { name: string; address: string },
  ) {}

  /** Connects and logs in, or throws. */
  async open(): Promise<SMTPConnection> {
    const { options, login } = this.server;
    const connection = new SMTPConnection({ ...options, ...TIMEOUTS });
    // A failure of the socket comes as an event, and not to the callback of the step under way.
    const broken = new Promise((_, reject) => connection.on('error', reject));
    try {
      await Promise.race([broken, promisify(connection.connect.bind(connection))()]);
      if (login) await Promise.race([broken, promisify(connection.login.bind(connection))(login)]);
    } catch (cause) {
      connection.close();
      throw new Error(this.describe(cause), { cause });
    }
    return (this.connection = connection);
  }

  async deliver(message: Message): Promise<Delivery> {
    if (this.connection && !this.connection.destroyed) {
      const delivery = await this.sendOn(this.connection, message);
      // Servers limit the messages of one connection, so that failure is tried on a new one.
      if (delivery.outcome !== 'failed') return delivery;
    }
    return this.open().then(
      (connection) => this.sendOn(connection, message),
      (error: unknown) => ({ outcome: 'failed', reason: messageOf(error) }),
    );
  }

  close(): void {
    this.connection?.close();
  }

  private async sendOn(connection: SMTPConnection, message: Message): Promise<Delivery> {
    // The header tells mail programs not to answer with an out-of-office note.
    const headers = { 'Auto-Submitted': 'auto-generated' };
    const mail = new MailComposer({ ...message, from: this.from, headers }).compile();
    try {
      await promisify(connection.send.bind(connection))(mail.getEnvelope(), await mail.build());
      return { outcome: 'sent' };
    } catch (error) {
      connection.close();
      return { outcome: outcomeOf(error), reason: this.describe(error) };
    }
  }

  private describe(error: unknown): string {
    const server = `The mail server at ${this.server.name}`;
    const { code, command } = replyIn(error);
    // A server's reply to a login can quote it, so only the reply's number is shown.
    if (command.startsWith('AUTH')) return `${server} refused the user name or password (${code}).`;
    const problem = code ? 'refused' : 'could not be reached, or stopped answering';
    return `${server} ${problem} (${tidy(messageOf(error))}).`;
  }
}
