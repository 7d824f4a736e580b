/** The options that `mail` and `remind` share, and what is made of them. */
import { setTimeout as sleep } from 'node:timers/promises';
import { InvalidArgumentError, type Command } from 'commander';
import { MINUTE } from '../../../domain/time';
import type { Sender } from '../../core/mail/send';
import { parseTemplate } from '../../core/mail/template';
import { chooseTarget } from '../database/target';
import type { Office } from '../office';
import { hostedSite, siteOption } from '../siteOption';
import type { Mailer } from './mailer';
import { readTemplate } from './templateFile';

export interface MailOptions {
  smtp?: string;
  from?: string;
  site?: URL;
  perMinute: number;
  dryRun?: true;
}

function parsePace(text: string): number {
  if (/^[1-9]\d*$/.test(text)) return Number(text);
  throw new InvalidArgumentError('Give a whole number, 1 or more.');
}

export const withMailOptions = (command: Command): Command =>
  command
    .option('--smtp <url>', 'smtp://USER:PASSWORD@HOST:PORT (default: SURVEY_SMTP_URL)')
    .option('--from <sender>', 'such as "Quality Office <quality@college.example>"')
    .addOption(siteOption())
    .option('--per-minute <n>', 'the most messages to send in a minute', parsePace, 30)
    .option('--dry-run', 'show the first message and every recipient, and send nothing');

/** With no project, the local backend serves the site as well as the database. */
export async function linkFrom(office: Office, { site }: MailOptions): Promise<string> {
  const settings = await office.settings();
  const { firebase } = settings;
  const usual = firebase
    ? hostedSite(firebase.projectId)
    : new URL('/', chooseTarget(settings, office.env).url);
  return (site ?? usual).href;
}

export const templateFrom = async (office: Office, file: string | undefined, usual: string) =>
  file ? readTemplate(office.path(file)) : parseTemplate(usual);

export async function mailerFrom(office: Office, options: MailOptions): Promise<Mailer> {
  const { smtp = office.env.SURVEY_SMTP_URL, from = '' } = options;
  if (!smtp) throw new Error('Name the mail server in SURVEY_SMTP_URL, or with --smtp.');
  // Loaded here, so that the other commands start without nodemailer.
  const { mailerFor } = await import('./mailer');
  return mailerFor(office, smtp, from);
}

/** It logs in first, so that no message is claimed for a server that cannot be used. */
export async function senderFrom({ now }: Office, mailer: Mailer, { perMinute }: MailOptions) {
  const failure = await mailer.open();
  if (failure) throw new Error(failure.reason);
  const sender: Sender = {
    deliver: (message) => mailer.deliver(message),
    pause: () => sleep(MINUTE / perMinute),
    now,
  };
  return sender;
}
