import type { ReactNode } from 'react';
import type { Section } from '../../../domain/questionnaire';
import { counted } from '../../text/words';
import { Legend } from './bars';
import { useRelease } from './context';
import type { Release } from './release';
import type { Scale } from './scale';

export const sectionTitle = ({ id, description }: Section): string =>
  description || (id ? `Section ${id}` : 'Other statements');

export function withheldNote(
  { minResponses }: Release['settings'],
  protectsOthers = false,
): string {
  const tooFew = `fewer than ${counted(minResponses, 'response')}`;
  return `Withheld: ${protectsOthers ? `it would reveal a group with ${tooFew}` : tooFew}`;
}

interface HeadProps {
  title: ReactNode;
  /** The heading of the column of bars, and what they are drawn on. */
  chart?: ReactNode;
  scale?: Scale | null;
  columns: readonly string[];
}

/**
 * A table's head, which a browser repeats on each printed page. So it holds all that a figure needs
 * to be understood: what the table is about, the columns' names, and the bars' legend.
 */
export function Head({ title, chart, scale, columns }: HeadProps) {
  return (
    <thead>
      {scale && (
        <tr>
          <td colSpan={columns.length + 2} className="wide">
            <Legend scale={scale} />
          </td>
        </tr>
      )}
      <tr>
        <th>{title}</th>
        {chart && <th className="chart">{chart}</th>}
        {columns.map((name) => (
          <th key={name} className="figure">
            {name}
          </th>
        ))}
      </tr>
    </thead>
  );
}

/** Each cell carries its column's name, which a phone shows beside it in place of the head. */
export const Figures = ({ columns, values }: { columns: readonly string[]; values: ReactNode[] }) =>
  columns.map((name, index) => (
    <td key={name} data-label={name}>
      {values[index]}
    </td>
  ));

export const Withheld = ({ span, protectsOthers }: { span: number; protectsOthers?: boolean }) => (
  <td colSpan={span} className="wide withheld">
    {withheldNote(useRelease().settings, protectsOthers)}
  </td>
);

export const RowName = ({ children }: { children: ReactNode }) => (
  <th scope="row" dir="auto">
    {children}
  </th>
);
