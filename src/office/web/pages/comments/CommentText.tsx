import type { Comment } from '../../../core/results/screening/comments';

const FLAGS = {
  email: 'an e-mail address',
  phone: 'a phone number',
  studentNumber: 'a student number',
  lecturer: "a lecturer's name",
};

const DECISIONS = { keep: 'Kept.', withhold: 'Withheld.', redact: 'Redacted to:' };

/** The text in pieces, with each flagged piece replaced by what `replace` makes of it. */
export const replaceFlagged = <T,>(
  { text, flags }: Comment,
  replace: (piece: string, at: number) => T,
) => [
  ...flags.flatMap(({ start, end }, at) => [
    text.slice(flags[at - 1]?.end ?? 0, start),
    replace(text.slice(start, end), at),
  ]),
  text.slice(flags.at(-1)?.end ?? 0),
];

export function CommentText({ comment }: { comment: Comment }) {
  const { moduleCode, moduleName, lecturer, question, flags, decision } = comment;
  const kinds = [...new Set(flags.map(({ kind }) => FLAGS[kind]))];
  return (
    <>
      <div>
        <h2>
          {moduleCode} <bdi>{moduleName}</bdi>
          {lecturer && (
            <>
              , about <bdi>{lecturer}</bdi>
            </>
          )}
        </h2>
        <p className="quiet" dir="auto">
          {question.description}
        </p>
      </div>
      <blockquote className="lines" dir="auto">
        {replaceFlagged(comment, (piece, at) => (
          <mark key={at}>{piece}</mark>
        ))}
      </blockquote>
      {kinds.length > 0 && <p className="flagged">This may hold {kinds.join(' and ')}.</p>}
      {decision && <b>{DECISIONS[decision.decision]}</b>}
      {decision?.decision === 'redact' && (
        <blockquote className="lines" dir="auto">
          {decision.text}
        </blockquote>
      )}
    </>
  );
}
