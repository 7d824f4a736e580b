import { Alert, Button } from 'antd';
import { useEffect, useState } from 'react';
import { codeOfKey } from '../../../domain/moduleKey';
import { SECOND } from '../../../domain/time';
import type { NewReply } from '../../core/release/summaries/reader';
import { Choice } from '../parts/Choice';
import { surveyName } from '../parts/surveyName';
import { TaskStatus } from '../parts/TaskStatus';
import { repeatInView } from '../repeatInView';
import { useSession } from '../session/session';
import { useUnsentReply } from '../session/unsentReply';
import { useRunner } from '../useTask';
import { draftKey, Overseen, Taught, type Drafts, type OwnSurvey } from './SurveyReplies';
import './replies.css';

const INTERVAL = 15 * SECOND;

/** Read again with each publication, and now and then, as an officer may withdraw a reply. */
function useOwnSurveys(revision: string | undefined) {
  const { run, ...task } = useRunner('readOwnSurveys');
  useEffect(() => {
    if (revision !== undefined) return repeatInView(run, INTERVAL);
  }, [run, revision]);
  return { task, reread: async () => (await run())?.result };
}

function headingOf({ teaches }: OwnSurvey): string {
  if (teaches.length === 0) return 'Who has replied to their students';
  const sent = teaches.filter((reply) => reply.sent).length;
  return `Tell your students what will change (${sent} of ${teaches.length} sent)`;
}

/** A reply that was being written when its module's results were taken from the lecturer. */
const Stranded = ({ draft, onDiscard }: { draft: NewReply; onDiscard: () => void }) => (
  <Alert
    type="warning"
    title={`The results of ${draft.code} are no longer published to you, so this is not sent. Copy it if you want to keep it.`}
    description={
      <div className="reply-cell">
        <p className="lines" dir="auto">
          {draft.text}
        </p>
        <Button onClick={onDiscard}>Discard</Button>
      </div>
    }
  />
);

/**
 * At `/results`: a lecturer's replies, and a head's list of who has replied. It holds the drafts, so
 * it must stay mounted when the reports change.
 */
export function Replies({ revision }: { revision: string | undefined }) {
  const { settings } = useSession();
  const { task, reread } = useOwnSurveys(revision);
  const [drafts, setDrafts] = useState<Drafts>({});
  const [chosen, choose] = useState<string>();
  const [isOpen, setOpen] = useState(false);
  useUnsentReply(Object.values(drafts).some(Boolean));
  if (!task.result) return task.status === 'failed' && <TaskStatus task={task} />;

  const surveys = task.result;
  const survey = surveys.find(({ label }) => label === chosen) ?? surveys[0];
  const nameOf = ({ label, title }: OwnSurvey) => surveyName(label, title, settings);
  function onDraft(key: string, draft: NewReply | undefined) {
    setDrafts((now) => ({ ...now, [key]: draft }));
    // A newer survey that is published meanwhile must not take this one's place.
    choose((now) => now ?? survey?.label);
  }
  const taught = surveys.flatMap((each) =>
    each.teaches.map((reply) => ({ ...reply, of: each, key: draftKey(each.label, reply.module) })),
  );
  const stranded = Object.entries(drafts).filter(([key]) => !taught.some((t) => t.key === key));
  const withdrawn = taught.filter(({ sent, withdrawnAt }) => withdrawnAt && !sent);
  return (
    <div className="stack on-screen replies">
      {stranded.map(
        ([key, draft]) =>
          draft && <Stranded key={key} draft={draft} onDiscard={() => onDraft(key, undefined)} />,
      )}
      {survey && (
        <details
          className="panel"
          open={isOpen}
          onToggle={({ currentTarget }) => setOpen(currentTarget.open)}
        >
          <summary>
            <b>{headingOf(survey)}</b>
            {withdrawn.map(({ key, module, of }) => (
              <span key={key} className="withdrawn">
                Your reply on {codeOfKey(module)} of {nameOf(of)} was withdrawn.
              </span>
            ))}
          </summary>
          {isOpen && (
            <div className="stack">
              {surveys.length > 1 ? (
                <Choice
                  label="Survey"
                  value={survey.label}
                  options={surveys.map((each) => ({ value: each.label, label: nameOf(each) }))}
                  onChange={choose}
                />
              ) : (
                <h2>{nameOf(survey)}</h2>
              )}
              {survey.teaches.length > 0 && (
                <Taught key={survey.label} {...{ survey, drafts, onDraft, reread }} />
              )}
              {survey.oversees.length > 0 && <Overseen survey={survey} />}
            </div>
          )}
        </details>
      )}
    </div>
  );
}
