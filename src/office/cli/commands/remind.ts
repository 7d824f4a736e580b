import { InvalidArgumentError } from 'commander';
import { planMailing, sendMailing } from '../../core/mail/mailing';
import { REMINDER } from '../../core/mail/template';
import { counted, surveyInWords } from '../../text/words';
import { withContext } from '../context';
import { linkFrom, mailerFrom, senderFrom, templateFrom } from '../mail/options';
import { withMailOptions, type MailOptions } from '../mail/options';
import { preview, requireAllSent, showLeftOut } from '../mail/output';
import type { AddCommand, Office } from '../office';

interface Options extends MailOptions {
  template?: string;
  mailing: string;
}

function parseName(text: string): string {
  if (/^[a-z][\w-]{0,39}$/i.test(text)) return text.toLowerCase();
  throw new InvalidArgumentError('Use up to 40 letters, digits and hyphens, a letter first.');
}

async function remind(office: Office, options: Options): Promise<void> {
  const { terminal } = office;
  const { print, note } = terminal;
  const mailing = {
    name: options.mailing,
    link: await linkFrom(office, options),
    template: await templateFrom(office, options.template, REMINDER),
  };
  const mailer = options.dryRun ? null : await mailerFrom(office, options);
  await withContext(office, async (context) => {
    const plan = await planMailing(context, mailing);
    const { due, alreadySent } = plan;
    note(
      `${counted(due.length, 'student')} to remind in the mailing "${mailing.name}" of ${surveyInWords(context.label)}.`,
    );
    if (alreadySent > 0) {
      note(
        `${counted(alreadySent, 'pending student')} had it already. For a further reminder, name a new --mailing.`,
      );
    }
    showLeftOut(terminal, plan);
    const addresses = due.map(({ email }) => email);
    if (!mailer) return preview(terminal, context, due, addresses);
    if (due.length === 0) return;
    const minutes = counted(Math.ceil(due.length / options.perMinute), 'minute');
    if (!(await terminal.confirm(`Send them, in about ${minutes}?`))) {
      throw new Error('Nothing was sent.');
    }
    const sender = await senderFrom(office, mailer, options);
    const result = await sendMailing(context, mailing, sender, plan);
    if (!result.stopped) print(`Sent ${counted(result.sent.length, 'reminder')}.`);
    if (result.skipped > 0) print(`${counted(result.skipped, 'student')} no longer needed one.`);
    requireAllSent(result, 'reminder');
  }).finally(() => mailer?.close());
}

export const addRemind: AddCommand = (parent, office) => {
  withMailOptions(parent.command('remind'))
    .description('e-mail the students who have not submitted, once each')
    .option('--template <file>', 'a "Subject:" line, a blank line and the text')
    .option('--mailing <name>', 'a new name reminds everyone pending again', parseName, 'first')
    .action((options: Options) => remind(office, options));
};
