import type { ReactNode } from 'react';
import { byCode, counted, outOf, percent } from '../../../text/words';
import { groupBy } from '../../results/batteries';
import type { Form } from '../../results/form';
import { RangeBar } from '../charts';
import { useRelease } from '../context';
import { Searchable, SortBy } from '../controls';
import { isOneBattery, rangeOf, whichOf } from '../coverage';
import { meansOfBattery } from '../figures';
import { formatDifference, formatInterval, formatMean } from '../means';
import type { Totals } from '../release';
import { scaleOfMeans } from '../scale';
import { withheldNote } from '../table';
import { PlaceLink } from './links';
import type { Row } from './rows';

/** Fewer rows are read faster than searched. */
const LEAST_TO_SEARCH = 8;

export const RowTitle = ({ row: { title, detail, place } }: { row: Row }) => (
  <>
    {place ? (
      <PlaceLink to={place}>
        <bdi>{title}</bdi>
      </PlaceLink>
    ) : (
      <b>{title}</b>
    )}{' '}
    {detail && <bdi>{detail}</bdi>}
  </>
);

const MARKS = { up: 'Clearly above', down: 'Clearly below', level: '' };

/** What a department's head would find on their own first screen. */
const contentsOf = ({ codes, above, below, withheld }: Totals): string =>
  [
    counted(codes.length, 'module'),
    above > 0 && `${above} above`,
    below > 0 && `${below} below`,
    withheld > 0 && `${withheld} withheld`,
  ]
    .filter(Boolean)
    .join(' · ');

function Rating({ row }: { row: Row }) {
  const { estimate, reference, options, way, isWithheld } = row;
  const { settings } = useRelease();
  if (!estimate)
    return <td className="mean quiet">{isWithheld ? withheldNote(settings) : 'No mean'}</td>;
  return (
    <td className="mean" data-value={estimate.mean}>
      <div>
        <b>{formatMean(estimate.mean)}</b> <RangeBar {...{ estimate, options }} mark={reference} />{' '}
        <small>{formatInterval(estimate.interval, options)}</small>{' '}
        <span className={way === 'level' ? undefined : way}>{MARKS[way]}</span>
      </div>
    </td>
  );
}

interface Props {
  /** What a row is: "Module". */
  noun: string;
  /** What the rows make up: "department". They are compared with that if not with the college. */
  own: string;
  form: Form;
  rows: Row[];
  /** People are listed by name, as the order of their means is largely chance. */
  byName?: boolean;
}

const inOrder = (rows: Row[], byName = false) =>
  rows.toSorted((a, b) =>
    byName ? byCode(a.title, b.title) : (b.estimate?.mean ?? 0) - (a.estimate?.mean ?? 0),
  );

function Table({ noun, own, form, rows, byName }: Props) {
  const { settings, college } = useRelease();
  const { battery, reference } = rows[0] ?? {};
  const ofCollege = battery && meansOfBattery(Object.values(college).flat(), battery);
  const against = ofCollege ? 'college' : own;
  const hasChange = rows.some(({ change }) => change !== undefined);
  const hasRate = rows.some(({ enrolled }) => enrolled > 0);
  return (
    <table className={battery ? 'rows rated' : 'rows'}>
      {battery && (
        <caption>
          {!isOneBattery(form, settings.scale) &&
            `Rated on ${whichOf(battery.statements)}. ${rangeOf(battery, scaleOfMeans(battery, settings))}. `}
          {reference &&
            `Each mean has its 95% interval. The upright line is the ${against}'s ${formatMean(reference)}.`}
        </caption>
      )}
      <thead>
        <tr>
          <SortBy isSorted={byName}>{noun}</SortBy>
          {battery && (
            <SortBy first="descending" isSorted={!byName}>
              Mean
            </SortBy>
          )}
          {hasChange && <SortBy>Change</SortBy>}
          <SortBy first="descending">Submitted</SortBy>
          {hasRate && <SortBy>Rate</SortBy>}
        </tr>
      </thead>
      <tbody>
        {inOrder(rows, byName).map((row, place) => (
          <tr key={place} data-item="">
            <th scope="row">
              <RowTitle row={row} /> {row.totals && <small>{contentsOf(row.totals)}</small>}
            </th>
            {battery && <Rating row={row} />}
            {hasChange && (
              <td className="change" data-value={row.change}>
                {formatDifference(row.change ?? null, 0)}
              </td>
            )}
            <td className="submitted" data-value={row.submitted}>
              {outOf(row.submitted, row.enrolled)}
            </td>
            {hasRate && (
              <td data-value={(row.submitted / row.enrolled).toFixed(3)}>
                {percent(row.submitted, row.enrolled)}
              </td>
            )}
          </tr>
        ))}
      </tbody>
    </table>
  );
}

/** Rows share a table only if their means cover the same statements. */
export function RowTables({ rows, ...rest }: Props): ReactNode {
  const tables = groupBy(rows, ({ battery }) => battery?.id ?? '').map((alike, place) => (
    <Table key={place} {...rest} rows={alike} />
  ));
  if (rows.length < LEAST_TO_SEARCH) return tables;
  return <Searchable label={`Search ${rest.noun.toLowerCase()}s`}>{tables}</Searchable>;
}
