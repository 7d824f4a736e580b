import { setTimeout as sleep } from 'node:timers/promises';
import { InvalidArgumentError } from 'commander';
import { MINUTE } from '../../../domain/time';
import type { Context } from '../../core/survey/context';
import { messageFor } from '../../core/fieldwork/reminders/message';
import { planMailing } from '../../core/fieldwork/reminders/plan';
import type { Mailing, MailingPlan, Recipient } from '../../core/fieldwork/reminders/plan';
import { sendMailing, type MailingResult } from '../../core/fieldwork/reminders/send';
import { DEFAULT_TEMPLATE, parseTemplate } from '../../core/fieldwork/reminders/template';
import { counted, listed, surveyInWords } from '../../text/words';
import { withContext } from '../context';
import { parseMailServer } from '../mail/server';
import { readTemplate } from '../mail/templateFile';
import type { AddCommand, Office } from '../office';
import { hostedSite, siteOption } from '../siteOption';
import type { Terminal } from '../terminal';

interface Options {
  smtp?: string;
  from?: string;
  site?: URL;
  template?: string;
  mailing: string;
  perMinute: number;
  dryRun?: true;
}

function parseName(text: string): string {
  if (/^[a-z][\w-]{0,39}$/i.test(text)) return text.toLowerCase();
  throw new InvalidArgumentError('Use up to 40 letters, digits and hyphens, a letter first.');
}

function parsePace(text: string): number {
  if (/^[1-9]\d*$/.test(text)) return Number(text);
  throw new InvalidArgumentError('Give a whole number, 1 or more.');
}

async function mailingFrom(office: Office, options: Options): Promise<Mailing> {
  const { firebase } = await office.settings();
  const site = options.site ?? (firebase && hostedSite(firebase.projectId));
  if (!site) throw new Error("Give the survey's address with --site.");
  const template = options.template
    ? await readTemplate(office.path(options.template))
    : parseTemplate(DEFAULT_TEMPLATE);
  return { name: options.mailing, template, link: site.href };
}

async function mailerFrom({ env }: Office, { smtp = env.SURVEY_SMTP_URL, from }: Options) {
  if (!smtp) throw new Error('Name the mail server in SURVEY_SMTP_URL, or with --smtp.');
  // Loaded here, so that the other commands start without nodemailer.
  const { Mailer, parseSender } = await import('../mail/mailer');
  return new Mailer(parseMailServer(smtp), parseSender(from ?? ''));
}

function showPlan({ note }: Terminal, { label }: Context, { name }: Mailing, plan: MailingPlan) {
  const { due, alreadySent, uncertain, unaddressed } = plan;
  note(
    `${counted(due.length, 'student')} to remind in the mailing "${name}" of ${surveyInWords(label)}.`,
  );
  if (alreadySent > 0) {
    note(
      `${counted(alreadySent, 'pending student')} had it already. For a further reminder, name a new --mailing.`,
    );
  }
  if (uncertain.length > 0) {
    note(
      `Another run began to send to these, who may or may not have it: ${uncertain.join(', ')}.`,
    );
  }
  if (unaddressed.length > 0) {
    note(`No usable address is known for ${listed(unaddressed)}. Import the enrolments again.`);
  }
}

/** The first message goes to standard error, so that the addresses can be piped. */
async function preview(
  { print, note }: Terminal,
  context: Context,
  mailing: Mailing,
  due: Recipient[],
) {
  const message = due[0] && (await messageFor(context, mailing, due[0]));
  if (message) note(`\nTo: ${message.to}\nSubject: ${message.subject}\n\n${message.text}`);
  for (const { email } of due) print(email);
  note('This was a dry run, so nothing was sent.');
}

function showResult({ print }: Terminal, { sent, refused, skipped }: MailingResult): void {
  print(`Sent ${counted(sent, 'reminder')}.`);
  if (skipped > 0) print(`${counted(skipped, 'student')} no longer needed one.`);
  if (refused > 0) {
    throw new Error(
      `The server refused ${counted(refused, 'reminder')}, which another run would try again.`,
    );
  }
}

async function remind(office: Office, options: Options): Promise<void> {
  const { terminal, now } = office;
  const mailing = await mailingFrom(office, options);
  const mailer = options.dryRun ? null : await mailerFrom(office, options);
  await withContext(office, async (context) => {
    const plan = await planMailing(context, mailing);
    const { due } = plan;
    showPlan(terminal, context, mailing, plan);
    if (!mailer) return preview(terminal, context, mailing, due);
    if (due.length === 0) return;
    const minutes = counted(Math.ceil(due.length / options.perMinute), 'minute');
    if (!(await terminal.confirm(`Send them, in about ${minutes}?`))) {
      throw new Error('Nothing was sent.');
    }
    await mailer.open();
    const sender = {
      deliver: mailer.deliver.bind(mailer),
      pause: () => sleep(MINUTE / options.perMinute),
      now,
    };
    showResult(terminal, await sendMailing(context, mailing, sender, due));
  }).finally(() => mailer?.close());
}

export const addRemind: AddCommand = (parent, office) => {
  parent
    .command('remind')
    .description('e-mail the students who have not submitted, once each')
    .option('--smtp <url>', 'smtp://USER:PASSWORD@HOST:PORT (default: SURVEY_SMTP_URL)')
    .option('--from <sender>', 'such as "Quality Office <quality@college.example>"')
    .addOption(siteOption())
    .option('--template <file>', 'a "Subject:" line, a blank line and the text')
    .option('--mailing <name>', 'a new name reminds everyone pending again', parseName, 'first')
    .option('--per-minute <n>', 'the most messages to send in a minute', parsePace, 30)
    .option('--dry-run', 'show the first message and every recipient, and send nothing')
    .action((options: Options) => remind(office, options));
};
