import { Option } from 'commander';
import { nameOf, periodOf } from '../../../domain/surveyId';
import { planDaily, sendDaily, type DailyOptions, type DailyPlan } from '../../core/mail/daily';
import { noteRun, type Run } from '../../core/mail/lastRun';
import type { Letter } from '../../core/mail/send';
import { INVITATION, REMINDER } from '../../core/mail/template';
import type { Context } from '../../core/survey/context';
import { runningPeriod } from '../../core/survey/defaultPeriod';
import { counted, surveyInWords } from '../../text/words';
import { withContextIn } from '../context';
import type { Mailer } from '../mail/mailer';
import { linkFrom, mailerFrom, senderFrom, templateFrom } from '../mail/options';
import { withMailOptions, type MailOptions } from '../mail/options';
import { preview, requireAllSent, showLeftOut } from '../mail/output';
import type { AddCommand, Office } from '../office';

interface Options extends MailOptions {
  invitation?: string;
  reminder?: string;
  test?: true;
}

/** The command covers every period, so it does not say which is the running one. */
const withContext = withContextIn((surveys) => ({ label: runningPeriod(surveys).label }));

const NOUNS = { invitation: 'invitation', reminder: 'reminder', results: 'results notice' };

/** A line for each survey, as in "AY2026/Semester1: 2 invitations, 1 reminder". */
const countsOf = (letters: Letter[]): string[] =>
  [...new Set(letters.map(({ label }) => label))].map((label) => {
    const counts = Object.entries(NOUNS).flatMap(([kind, noun]) => {
      const count = letters.filter((each) => each.label === label && each.kind === kind).length;
      return count > 0 ? counted(count, noun) : [];
    });
    return `${surveyInWords(label)}: ${counts.join(', ')}`;
  });

async function dailyFrom(office: Office, options: Options): Promise<DailyOptions> {
  const [period, name] = [office.period(), office.survey()];
  return {
    link: await linkFrom(office, options),
    templates: {
      invitation: await templateFrom(office, options.invitation, INVITATION),
      reminder: await templateFrom(office, options.reminder, REMINDER),
    },
    includes: (label) =>
      (!period || periodOf(label) === period) && (!name || nameOf(label) === name),
  };
}

async function sendTest({ terminal }: Office, mailer: Mailer): Promise<void> {
  const to = mailer.from.address;
  const text = 'The survey can send mail from this address.\n';
  const delivery = await mailer.deliver({ to, subject: 'A test of the survey mail', text });
  if (delivery.outcome !== 'sent') throw new Error(delivery.reason);
  terminal.print(`Sent a test message to ${to}.`);
}

async function send(
  office: Office,
  context: Context,
  plan: DailyPlan,
  mailer: Mailer,
  options: Options,
) {
  const { print } = office.terminal;
  // A run for some surveys must not tell the page that the others get their mail.
  const isForAll = !office.period() && !office.survey();
  const note = async (outcome: Run['outcome']) => isForAll && noteRun(context, plan.since, outcome);
  await note(plan.due.length > 0 ? 'unfinished' : 'finished');
  if (plan.due.length === 0) return;
  const sender = await senderFrom(office, mailer, options).catch(async (error: unknown) => {
    await note('stopped');
    throw error;
  });
  const result = await sendDaily(context, sender, plan);
  const { sent, skipped, stopped } = result;
  for (const line of countsOf(sent)) print(`Sent for ${line}.`);
  if (skipped > 0) print(`No longer needed: ${counted(skipped, 'message')}.`);
  await note(!stopped ? 'finished' : stopped.outcome === 'overQuota' ? 'overQuota' : 'stopped');
  requireAllSent(result, 'message');
}

async function mail(office: Office, options: Options): Promise<void> {
  const { terminal } = office;
  const daily = await dailyFrom(office, options);
  const mailer = options.dryRun ? null : await mailerFrom(office, options);
  if (mailer && options.test) return sendTest(office, mailer).finally(() => mailer.close());
  await withContext(office, async (context) => {
    const plan = await planDaily(context, daily);
    const { due } = plan;
    if (due.length === 0) terminal.note('No mail is due.');
    for (const line of countsOf(due)) terminal.note(`Due for ${line}.`);
    showLeftOut(terminal, plan);
    if (mailer) return send(office, context, plan, mailer, options);
    const lines = due.map(({ email, kind, label }) =>
      [email, kind, surveyInWords(label)].join('\t'),
    );
    return preview(terminal, context, due, lines);
  }).finally(() => mailer?.close());
}

export const addMail: AddCommand = (parent, office) => {
  withMailOptions(parent.command('mail'))
    .description('send the invitations, reminders and word of results that are due; run it daily')
    .option('--invitation <file>', 'your own wording: a "Subject:" line, a blank line and the text')
    .option('--reminder <file>', 'the same for reminders')
    .addOption(new Option('--test', 'send only a test message, to the sender').conflicts('dryRun'))
    .action((options: Options) => mail(office, options));
};
