import type { TableColumnType } from 'antd';
import { useMemo } from 'react';
import type { ModuleCount } from '../../../core/fieldwork/count';
import { totalOf, type Participation } from '../../../core/results/tally';
import { byCode, outOf, percent } from '../../../text/words';
import { DataTable } from '../../parts/DataTable';
import { Panel } from '../../parts/Page';

type Rated = Participation & { notOpen?: boolean };

/** Sorted by rate, a module that has not opened comes after those that need a reminder. */
const shareOf = ({ submitted, enrolled, notOpen }: Rated) =>
  notOpen || !enrolled ? 2 : submitted / enrolled;

export const rateColumns = <Row extends Rated>(): TableColumnType<Row>[] => [
  {
    title: 'Submitted',
    align: 'right',
    responsive: ['sm'],
    sorter: (a, b) => a.submitted - b.submitted,
    render: (_, row) => outOf(row.submitted, row.enrolled),
  },
  {
    title: 'Rate',
    className: 'rate',
    sorter: (a, b) => shareOf(a) - shareOf(b),
    render: (_, row) =>
      !row.notOpen &&
      row.enrolled > 0 && (
        <>
          <progress aria-hidden value={shareOf(row)} />
          <b>{percent(row.submitted, row.enrolled)}</b>
        </>
      ),
  },
];

export const departmentsOf = (modules: ModuleCount[]): string[] =>
  [...new Set(modules.map(({ department }) => department))].sort(byCode);

export function Departments({ modules }: { modules: ModuleCount[] }) {
  const rows = useMemo(
    () =>
      departmentsOf(modules).map((name) => ({
        name,
        ...totalOf(modules.filter(({ department }) => department === name)),
      })),
    [modules],
  );
  if (!rows.some(({ name }) => name)) return null;
  return (
    <Panel title="By department">
      <DataTable
        name="departments"
        rows={rows}
        searchIn={({ name }) => name}
        columns={[
          {
            title: 'Department',
            sorter: (a, b) => byCode(a.name, b.name),
            render: (_, { name }) => name || 'No department',
          },
          ...rateColumns<(typeof rows)[number]>(),
        ]}
      />
    </Panel>
  );
}
