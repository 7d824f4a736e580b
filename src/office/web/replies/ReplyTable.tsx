import { Tag } from 'antd';
import type { ReactNode } from 'react';
import { countReplies, describeReply, type ReplyRow } from '../../core/release/summaries/reply';
import { dayInWords, formatNumber } from '../../text/words';
import { DataTable } from '../parts/DataTable';
import { useSession } from '../session/session';
import { SummaryText, titleOf } from './SummaryText';
import './replies.css';

interface Props {
  rows: ReplyRow[];
  /** Drawn under each reply. */
  action?: (row: ReplyRow) => ReactNode;
}

const moduleOf = ({ summary, code }: ReplyRow) => (summary ? titleOf(summary) : code);
const textOf = (row: ReplyRow) =>
  [moduleOf(row), row.lecturer, row.email, describeReply(row), row.sent?.text].join('\n');

/** Who has replied. The newest reply comes first, as it is the one that nobody has read. */
export function ReplyTable({ rows, action }: Props) {
  const { settings } = useSession();
  const { replied, asked } = countReplies(rows);
  const module = (row: ReplyRow) =>
    row.summary ? (
      <details>
        <summary>{moduleOf(row)}</summary>
        <SummaryText summary={row.summary} />
      </details>
    ) : (
      row.code
    );
  const reply = (row: ReplyRow) => (
    <div className="reply-cell">
      <p className="row">
        <b>{row.lecturer}</b>
        <Tag>{describeReply(row)}</Tag>
        {row.sent && <span className="quiet">{dayInWords(row.sent.at, settings)}</span>}
      </p>
      {row.sent && (
        <p className="lines" dir="auto">
          {row.sent.text}
        </p>
      )}
      {row.sent && action?.(row)}
    </div>
  );
  return (
    <div className="stack reply-table">
      {asked > 0 && (
        <p>
          Replies so far: {formatNumber(replied)} of {formatNumber(asked)}.
        </p>
      )}
      <DataTable<ReplyRow>
        name="replies"
        rows={rows.toSorted((a, b) => (b.sent?.at ?? 0) - (a.sent?.at ?? 0))}
        searchIn={textOf}
        columns={[
          { title: 'Module and its summary', width: '35%', render: (_, row) => module(row) },
          { title: "Lecturer's reply", render: (_, row) => reply(row) },
        ]}
      />
    </div>
  );
}
