import { useState } from 'react';
import { moduleKey } from '../../../domain/moduleKey';
import type { NewReply } from '../../core/release/summaries/reader';
import { TaskStatus } from '../parts/TaskStatus';
import { useQuery, type ResultOf } from '../useTask';
import { ReplyForm } from './ReplyForm';
import { ReplyTable } from './ReplyTable';

export type OwnSurvey = ResultOf<'readOwnSurveys'>[number];

/** By `draftKey`. */
export type Drafts = Record<string, NewReply | undefined>;

export const draftKey = (label: string, module: string) => `${label}/${module}`;

interface Props {
  survey: OwnSurvey;
  drafts: Drafts;
  onDraft: (key: string, draft: NewReply | undefined) => void;
  reread: () => Promise<OwnSurvey[] | undefined>;
}

export function Taught({ survey: { label, version, teaches }, drafts, onDraft, reread }: Props) {
  const modules = teaches.map(({ module }) => module);
  const summaries = useQuery('readSummaries', { label, version }, modules);

  async function rereadText(module: string) {
    const survey = (await reread())?.find((each) => each.label === label);
    const reply = survey?.teaches.find((each) => each.module === module);
    return reply ? (reply.sent?.text ?? '') : null;
  }

  return (
    <>
      <p className="quiet">
        Every student and lecturer can read each summary below, and your reply under your name. The
        next class sees them with its form. Please name no student and quote no comment.
      </p>
      <TaskStatus task={summaries} />
      {summaries.result?.map((summary) => {
        const reply = teaches.find(({ module }) => module === moduleKey(summary.code));
        if (!reply) return null;
        const key = draftKey(label, reply.module);
        return (
          <ReplyForm
            key={key}
            {...{ label, summary, reply, draft: drafts[key] }}
            onDraft={(draft) => onDraft(key, draft)}
            reread={() => rereadText(reply.module)}
          />
        );
      })}
    </>
  );
}

function OverseenTable({ survey: { label, version, oversees } }: Pick<Props, 'survey'>) {
  const rows = useQuery('readOverseen', { label, version }, oversees);
  return rows.status === 'done' ? (
    <ReplyTable rows={rows.result ?? []} />
  ) : (
    <TaskStatus task={rows} />
  );
}

/** It takes a read for each module and lecturer, so a head who also teaches opens it first. */
export function Overseen({ survey }: Pick<Props, 'survey'>) {
  const [isOpen, setOpen] = useState(false);
  if (survey.teaches.length === 0) return <OverseenTable survey={survey} />;
  return (
    <details onToggle={({ currentTarget }) => setOpen(currentTarget.open)}>
      <summary>Who has replied in the modules that you oversee</summary>
      {isOpen && <OverseenTable survey={survey} />}
    </details>
  );
}
