/** What an overview's reader should look at first. */
import { counted, formatNumber, outOf } from '../../../text/words';
import { useRelease } from '../context';
import { Fold } from '../controls';
import { formatMean } from '../means';
import type { Row } from './rows';
import { RowTitle } from './rowTables';

/** So that every list begins on a phone's first screen. */
const MOST_SHOWN = 3;

const Items = ({ rows }: { rows: Row[] }) => (
  <ul>
    {rows.map((row, place) => (
      <li key={place}>
        <span>
          <RowTitle row={row} />
        </span>{' '}
        {row.estimate ? (
          <span>
            <b>{formatMean(row.estimate.mean)}</b>{' '}
            <small>{`(${counted(row.estimate.n, 'response')})`}</small>
          </span>
        ) : (
          <small>{`${outOf(row.submitted, row.enrolled)} submitted`}</small>
        )}
      </li>
    ))}
  </ul>
);

function List({ title, way, rows }: { title: string; way?: string; rows: Row[] }) {
  if (rows.length === 0) return null;
  const rest = rows.slice(MOST_SHOWN);
  return (
    <div>
      <p className={`list-title ${way ?? ''}`}>{title}</p>
      <Items rows={rows.slice(0, MOST_SHOWN)} />
      {rest.length > 0 && (
        <Fold summary={`${formatNumber(rest.length)} more`}>
          <Items rows={rest} />
        </Fold>
      )}
    </div>
  );
}

interface Props {
  /** What a row is, and what it is compared with: "module", "the college". */
  noun: string;
  against: string;
  rows: Row[];
}

export function Standouts({ noun, against, rows }: Props) {
  const { minResponses } = useRelease().settings;
  const gapOf = ({ estimate, reference }: Row) =>
    Math.abs((estimate?.mean ?? 0) - (reference ?? 0));
  const those = (way: Row['way']) =>
    rows.filter((row) => row.way === way).sort((a, b) => gapOf(b) - gapOf(a));
  const [above, below] = [those('up'), those('down')];
  const withheld = rows.filter((row) => row.isWithheld).sort((a, b) => b.enrolled - a.enrolled);
  const none = [above.length === 0 && 'above', below.length === 0 && 'below'].filter(Boolean);
  return (
    <>
      <div className="standouts">
        <List
          title={`${counted(below.length, noun)} clearly below ${against}`}
          way="down"
          rows={below}
        />
        <List
          title={`${counted(above.length, noun)} clearly above ${against}`}
          way="up"
          rows={above}
        />
        <List
          title={`${counted(withheld.length, noun)} with too few responses (under ${minResponses})`}
          rows={withheld}
        />
      </div>
      {none.length > 0 && rows.some(({ estimate }) => estimate) && (
        <p className="quiet">{`No ${noun} is clearly ${none.join(' or ')} ${against}.`}</p>
      )}
    </>
  );
}
