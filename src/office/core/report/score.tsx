import type { ReactNode } from 'react';
import type { Estimate } from '../results/statistics';
import type { Way } from './change';
import { RangeBar } from './charts';
import { formatMean } from './means';

interface Props {
  title: ReactNode;
  id?: string;
  /** Without one, the tile has only its lines. */
  estimate?: Estimate;
  /** The mean that it is compared with. */
  mark?: number | null;
  options: readonly string[];
  children?: ReactNode;
}

/** One mean in large figures, with a few lines about it. Several go in an element of class `scores`. */
export const Score = ({ title, id, estimate, mark, options, children }: Props) => (
  <div id={id}>
    <p className="score">
      <bdi>{title}</bdi>{' '}
      {estimate && (
        <>
          <strong>{formatMean(estimate.mean)}</strong> <span>out of {options.length}</span>
        </>
      )}
    </p>
    {estimate && <RangeBar {...{ estimate, mark, options }} />}
    {children}
  </div>
);

/** Its words say which way. The sign and the colour only repeat that. */
export const Verdict = ({ way, children }: { way: Way; children: ReactNode }) => (
  <p className={way}>{children}</p>
);
