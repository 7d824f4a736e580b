import { isWithheld, type Findings } from '../results/findings';
import type { Forms } from '../results/lecturers';
import type { Participation } from '../results/tally';
import { counted } from '../../text/words';
import { useReport } from './context';
import { EarlierTable } from './earlier';
import { MeansTable, ResponseRate } from './headline';
import { StatementsTable } from './statements';
import { withheldNote } from './table';

/** A table, so that each printed page of comments names its subject and question. */
const Comments = ({ subject, findings }: { subject: string; findings: Findings }) =>
  findings.comments.map(({ question, texts }) => (
    <table key={question.fieldname} className="comments">
      <thead>
        <tr>
          <th>
            <h3>
              <bdi>{question.description}</bdi>{' '}
              <span>
                {counted(texts.length, 'comment')} on {subject}
              </span>
            </h3>
          </th>
        </tr>
      </thead>
      <tbody>
        {texts.map((text, index) => (
          <tr key={index}>
            <td>
              <p dir="auto">{text}</p>
            </td>
          </tr>
        ))}
      </tbody>
    </table>
  ));

interface Props {
  /** What each table says that it is about. */
  subject: string;
  form: keyof Forms;
  findings: Findings;
  participation?: Participation;
}

/** The means, statements, earlier periods and comments of one module or lecturer. */
export function FindingsTables({ subject, form, findings, participation }: Props) {
  const { results, benchmarks } = useReport();
  const { sections } = results[form];
  if (isWithheld(findings)) {
    const protectsOthers = findings.statements.some((result) => result.protectsOthers);
    const note = withheldNote(results, protectsOthers);
    return <p className="notice">{note}, so that no student can be recognised.</p>;
  }
  return (
    <>
      <div className="headline">
        {participation && <ResponseRate of={participation} noun="student" />}
        <MeansTable subject={subject} rows={findings.ratings} benchmarks={benchmarks[form]} />
      </div>
      {sections.length > 0 && <StatementsTable {...{ subject, sections, findings }} />}
      <EarlierTable subject={subject} findings={findings} />
      <Comments subject={subject} findings={findings} />
    </>
  );
}
