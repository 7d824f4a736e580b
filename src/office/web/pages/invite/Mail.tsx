import { Alert, Button, type TableColumnsType } from 'antd';
import { useState } from 'react';
import { localTime, type Zone } from '../../../../domain/time';
import type { MailRow } from '../../../core/mail/overview';
import { formatNumber, timeInWords } from '../../../text/words';
import { DataTable } from '../../parts/DataTable';
import { Panel } from '../../parts/Page';
import { TaskStatus } from '../../parts/TaskStatus';
import { useSession } from '../../session/session';
import { useQuery, type ResultOf } from '../../useTask';

type Overview = ResultOf<'readMail'>;

const KINDS = { invitation: 'Invitation', reminder: 'Reminder', results: 'Word of results' };

const dateInWords = (day: string) =>
  localTime(Date.parse(day), { timeZone: 'UTC' }).format('D MMM YYYY');

const ASK = 'Ask whoever deployed the survey';

function describeRun(run: Overview['run'], zone: Zone) {
  if (!run) {
    const title = `The daily mail has never run, so nothing goes out by itself. ${ASK} to schedule “module-survey mail”.`;
    return { type: 'info', title } as const;
  }
  const when = timeInWords(run.at, zone);
  const warning = (title: string) => ({ type: 'warning', title }) as const;
  if (run.isOverdue) {
    return warning(
      `The daily mail has not run since ${when}, and nothing goes out until it does. ${ASK} to check its schedule.`,
    );
  }
  return {
    finished: { type: 'success', title: `The daily mail last ran on ${when}.` } as const,
    unfinished: {
      type: 'info',
      title: `The daily mail began on ${when}. It is still sending, or was cut off and goes on at its next run.`,
    } as const,
    overQuota: warning(
      `The daily mail used up the sender’s quota on ${when}. The rest waits for its next runs.`,
    ),
    stopped: warning(
      `The daily mail could not send everything on ${when}, because the mail server failed or refused it. ${ASK} to read its output.`,
    ),
  }[run.outcome];
}

const MESSAGE = {
  title: 'Message',
  render: (_: unknown, { kind, mailing }: MailRow) =>
    kind ? KINDS[kind] : `Reminder “${mailing}”`,
};

const outcomeOf = ({ sent, refused, claimed }: MailRow) =>
  [
    `${formatNumber(sent)}\u00a0sent`,
    refused > 0 && `${formatNumber(refused)}\u00a0refused`,
    claimed > 0 && `${formatNumber(claimed)}\u00a0unconfirmed`,
  ]
    .filter(Boolean)
    .join(', ');

const SENT: TableColumnsType<MailRow> = [
  { title: 'Day', render: (_, { day }) => (day ? dateInWords(day) : 'Not noted') },
  MESSAGE,
  { title: 'Outcome', render: (_, row) => outcomeOf(row) },
];

function Coming({ rows, today, runs }: { rows: MailRow[]; today: string; runs: boolean }) {
  if (rows.length === 0) return <p>Nothing is due, today or later.</p>;
  const columns: TableColumnsType<MailRow> = [
    { title: 'Due', render: (_, { day }) => (day === today ? 'Now' : dateInWords(day)) },
    MESSAGE,
    { title: 'People', align: 'right', render: (_, { due }) => formatNumber(due) },
  ];
  return (
    <>
      <DataTable name="coming messages" rows={rows} columns={columns} />
      <p className="quiet">
        {runs
          ? 'Each goes at the first run after it is due.'
          : 'None goes until the daily mail runs.'}{' '}
        The numbers fall as students submit. One who is due two messages on a day gets the second a
        day later.
      </p>
    </>
  );
}

export function Mail() {
  const { settings } = useSession();
  const [asked, setAsked] = useState(false);
  const mail = useQuery('readMail', asked);
  const { result } = mail;
  return (
    <Panel
      title="E-mail"
      lead="Invitations and reminders to students, and word of published results."
    >
      <TaskStatus task={mail} />
      {result && (
        <>
          <Alert role="note" showIcon {...describeRun(result.run, settings)} />
          <h3>Sent so far</h3>
          {result.sent.length > 0 && (
            <DataTable name="mailings" rows={result.sent.toReversed()} columns={SENT} />
          )}
          {result.isClosed && <p>The notes of mail to students were erased with their records.</p>}
          {result.sent.length === 0 && !result.isClosed && (
            <p>Nothing has been sent about this survey.</p>
          )}
          <h3>What comes next</h3>
          {result.coming ? (
            <Coming
              rows={result.coming}
              today={result.today}
              runs={result.run?.isOverdue === false}
            />
          ) : (
            <p className="row">
              <Button
                disabled={mail.running}
                onClick={() => (asked ? mail.reload() : setAsked(true))}
              >
                Work it out
              </Button>
              <span className="quiet">
                This reads every record, which takes a while in a large college.
              </span>
            </p>
          )}
        </>
      )}
    </Panel>
  );
}
