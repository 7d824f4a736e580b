/** What follows a module's summary, by topic. A topic with nothing in it is left out. */
import type { ReactNode } from 'react';
import { formatNumber } from '../../text/words';
import { sum } from '../results/statistics';
import { Comments } from './comments';
import { useRelease } from './context';
import { Fold, Searchable } from './controls';
import { departmentOf } from './departmentMeans';
import { hasTrend, OverTime } from './earlier';
import { groupsIn, GroupTable } from './groups';
import { MeansTable } from './headline';
import { StatementTables } from './statements';
import { isShown, type Subject } from './subjects';
import { withheldIn } from './summary';

function Statements({ subject }: { subject: Subject }) {
  const release = useRelease();
  const { name, title, module, formName, form, feedback } = subject;
  return (
    <>
      <h4 dir="auto">{name}</h4>
      {isShown(subject) ? (
        <StatementTables subject={title} {...{ form, feedback }} />
      ) : (
        <p className="notice">{withheldIn(subject, release)}</p>
      )}
      {feedback.means.some(({ overall }) => overall.n > 0) && (
        <Fold summary="Means by section">
          <MeansTable
            subject={title}
            form={form}
            means={feedback.means}
            college={release.college[formName]}
            department={departmentOf(release, module, formName)?.means}
          />
        </Fold>
      )}
    </>
  );
}

const commentsOn = ({ title, form, feedback }: Subject) =>
  feedback.comments.map((texts, place) => (
    <Comments
      key={place}
      subject={title}
      question={form.prompts[place]?.description}
      texts={texts}
    />
  ));

export interface Topic {
  id: string;
  title: string;
  body: ReactNode;
}

export function topicsOf(subjects: Subject[]): Topic[] {
  const shown = subjects.filter(isShown);
  const each = (some: Subject[], Part: (props: { subject: Subject }) => ReactNode) =>
    some.length > 0 && some.map((subject, place) => <Part key={place} subject={subject} />);
  // The summary has said which are withheld, but it has no lecturer's part of the module.
  const rated = subjects.filter((s) => (isShown(s) || s.isPart) && s.form.statements.length > 0);
  const grouped = shown.filter((subject) => groupsIn(subject).length > 0);
  const trends = shown.filter(hasTrend);
  const lists = shown.flatMap(({ feedback }) => feedback.comments);
  const count = sum(lists.map((texts) => texts.length));
  const comments = shown.map(commentsOn);
  return [
    { id: 'statements', title: 'Statements', body: each(rated, Statements) },
    { id: 'groups', title: 'Your groups', body: each(grouped, GroupTable) },
    { id: 'time', title: 'Over time', body: trends.length > 0 && <OverTime subjects={trends} /> },
    {
      id: 'comments',
      title: `Comments (${formatNumber(count)})`,
      body:
        lists.length > 0 &&
        (count > 1 ? <Searchable label="Search comments">{comments}</Searchable> : comments),
    },
  ].filter(({ body }) => body);
}
