import type { Question } from '../../../domain/questionnaire';
import { counted } from '../../text/words';
import type { Forms } from '../results/lecturers';
import type { Participation } from '../results/tally';
import { useRelease } from './context';
import { EarlierTable } from './earlier';
import { MeansTable, ResponseRate } from './headline';
import type { Feedback } from './release';
import { StatementTables } from './statements';
import { withheldNote } from './table';

/** A table, so that each printed page of comments names its subject and question. */
const Comments = (props: { subject: string; question?: Question; texts: string[] }) => (
  <table className="comments">
    <thead>
      <tr>
        <th>
          <h3>
            <bdi>{props.question?.description}</bdi>{' '}
            <span>
              {counted(props.texts.length, 'comment')} on {props.subject}
            </span>
          </h3>
        </th>
      </tr>
    </thead>
    <tbody>
      {props.texts.map((text, index) => (
        <tr key={index}>
          <td>
            <p dir="auto">{text}</p>
          </td>
        </tr>
      ))}
    </tbody>
  </table>
);

interface Props {
  /** What each table says that it is about. */
  subject: string;
  /** What the module was asked, and which part of that the feedback is on. */
  forms: Forms;
  form: keyof Forms;
  feedback: Feedback;
  participation?: Participation;
  ofGroups?: boolean;
}

/** The means, statements, earlier periods and comments of one module or lecturer. */
export function FeedbackTables({
  subject,
  forms,
  form,
  feedback,
  participation,
  ofGroups = false,
}: Props) {
  const { college, settings } = useRelease();
  const { statements, prompts } = forms[form];
  if (feedback.responses === 0) {
    const protectsOthers = feedback.statements.some((result) => result.protectsOthers);
    const note = withheldNote(settings, protectsOthers);
    return <p className="notice">{note}, so that no student can be recognised.</p>;
  }
  return (
    <>
      <div className="headline">
        {participation && <ResponseRate of={participation} noun="student" />}
        <MeansTable
          subject={subject}
          form={forms[form]}
          means={feedback.means}
          college={college[form]}
        />
      </div>
      <StatementTables {...{ subject, feedback }} form={forms[form]} />
      <EarlierTable {...{ subject, feedback, ofGroups }} questions={statements} />
      {feedback.comments.map((texts, place) => (
        <Comments key={place} {...{ subject, texts }} question={prompts[place]} />
      ))}
    </>
  );
}
