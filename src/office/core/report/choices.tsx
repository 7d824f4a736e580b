import { statementOf, type Question } from '../../../domain/questionnaire';
import { formatNumber, percent } from '../../text/words';
import { notApplicableOf } from '../results/form';
import { sum } from '../results/statistics';
import type { StatementFigures } from './release';
import { Figures, RowName, Withheld } from './table';

export const CHOICE_COLUMNS = ['Students', 'Share'];

/** Each option has its words and its own bar, so a choice needs no legend and no order of colours. */
export function ChoiceRows(props: {
  question: Question;
  result: StatementFigures;
  responses: number;
}) {
  const { question, result, responses } = props;
  const { counts, notApplicable, protectsOthers } = result;
  const n = sum(counts);
  const options = n > 0 ? (question.options ?? []) : [];
  return (
    <>
      <tr className="section">
        <th scope="rowgroup" colSpan={CHOICE_COLUMNS.length + 2} dir="auto">
          {statementOf(question)} {n > 0 && <span className="quiet">(n {formatNumber(n)})</span>}
        </th>
      </tr>
      {options.map((words, place) => {
        const count = counts[place] ?? 0;
        return (
          <tr key={place}>
            <RowName>{words}</RowName>
            <td className="chart">
              <i className="blue4" style={{ width: `${((100 * count) / n).toFixed(2)}%` }} />
            </td>
            <Figures columns={CHOICE_COLUMNS} values={[formatNumber(count), percent(count, n)]} />
          </tr>
        );
      })}
      {n === 0 && notApplicable < responses && (
        <tr>
          <Withheld span={CHOICE_COLUMNS.length + 2} protectsOthers={protectsOthers} />
        </tr>
      )}
      {notApplicable > 0 && (
        <tr>
          <RowName>{notApplicableOf(question)}</RowName>
          <td className="chart" />
          <Figures columns={CHOICE_COLUMNS} values={[formatNumber(notApplicable), '–']} />
        </tr>
      )}
    </>
  );
}
