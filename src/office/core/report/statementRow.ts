/** One rating or bipolar question: its bar and its figures. */
import { statementOf, type Question, type Section } from '../../../domain/questionnaire';
import { formatNumber, percent } from '../../text/words';
import { isAllNotApplicable } from '../results/findings';
import { notApplicableOf, tallyOf } from '../results/form';
import { statisticsOf, withLeastMargin } from '../results/statistics';
import { divergingBar } from './bars';
import { escaped, figureCells, rowName } from './html';
import { leanOf } from './lean';
import { formatInterval, formatMean } from './means';
import type { Release, StatementFigures } from './release';
import { inShare, type Scale } from './scale';
import { sectionTitle, withheldNote } from './table';

const isBipolar = (question: Question) => tallyOf(question) === 'lean';

export const columnsFor = (question: Question, { share }: Scale): string[] =>
  isBipolar(question) ? ['Lean', share.name, 'n'] : [share.name, 'Mean', '95% interval', 'SD', 'n'];

interface Answered {
  question: Question;
  result: StatementFigures;
  responses: number;
}

function cellsOf(
  { question, result, responses }: Answered,
  scale: Scale,
  settings: Release['settings'],
) {
  const { counts, protectsOthers } = result;
  const columns = columnsFor(question, scale);
  const note = (words: string) =>
    `<td colspan="${columns.length + 1}" class="wide withheld">${escaped(words)}</td>`;
  if (isAllNotApplicable(result, responses))
    return note(`All chose “${notApplicableOf(question)}”`);
  const { n, mean, interval, sd } = withLeastMargin(statisticsOf(counts));
  if (n === 0) return note(withheldNote(settings, protectsOthers));
  const share = percent(inShare(counts, scale), n);
  const values = isBipolar(question)
    ? [`<b class="lean">${escaped(leanOf(counts, scale.options))}</b>`, share]
    : [
        share,
        `<b>${formatMean(mean)}</b>`,
        formatInterval(interval, scale.options),
        formatMean(sd),
      ];
  const figures = figureCells(columns, [...values, formatNumber(n)]);
  return `<td class="chart">${divergingBar(counts, scale)}</td>${figures}`;
}

const aside = (words: string) => `<span class="quiet"> (${escaped(words)})</span>`;

const MARKS = {
  high: ' <b class="high">Among the strongest</b>',
  low: ' <b class="low">Worth attention</b>',
};

/** `hasNotApplicable` says that its table has a column for "Not applicable". */
export function statementRow(
  answered: Answered,
  scale: Scale,
  hasNotApplicable: boolean,
  settings: Release['settings'],
): string {
  const { question, result } = answered;
  const { counts, notApplicable, standsOut } = result;
  const name =
    escaped(statementOf(question)) +
    (question.reversed ? aside('reversed: lower is better') : '') +
    (question.notApplicableLabel ? aside(`N/A is “${question.notApplicableLabel}”`) : '') +
    (standsOut ? MARKS[standsOut] : '');
  const isCounted = question.notApplicable && (notApplicable > 0 || counts.some(Boolean));
  const last = hasNotApplicable
    ? figureCells(['N/A'], [isCounted ? formatNumber(notApplicable) : '–'])
    : '';
  return `<tr>${rowName(name)}${cellsOf(answered, scale, settings)}${last}</tr>`;
}

export const sectionRow = (section: Section, span: number): string =>
  `<tr class="section"><th scope="rowgroup" colspan="${span}" dir="auto">${escaped(sectionTitle(section))}</th></tr>`;
