import { Grid, type TableColumnType } from 'antd';
import type { ModuleCount } from '../../../core/fieldwork/count';
import { hasModuleDates, timingOf, type Timing } from '../../../core/survey/timing';
import { byCode, listed } from '../../../text/words';
import { DataTable } from '../../parts/DataTable';
import { ModuleDates, PHASE_NAMES } from '../../parts/ModuleDates';
import { Panel } from '../../parts/Page';
import { rateColumns } from './Rates';

const Name = ({ code, name, countedWith, withheld, notOpen }: ModuleCount) => (
  <>
    <b>{code}</b> <bdi>{name}</bdi>
    {countedWith.length > 0 && (
      <small className="quiet"> · reported with {listed(countedWith)}</small>
    )}
    {withheld && !notOpen && <small className="quiet"> · too few responses for results</small>}
  </>
);

const DEPARTMENT: TableColumnType<ModuleCount> = {
  title: 'Department',
  dataIndex: 'department',
  responsive: ['md'],
  sorter: (a, b) => byCode(a.department, b.department),
};

export function Modules({ modules, timing }: { modules: ModuleCount[]; timing: Timing }) {
  const isWide = Grid.useBreakpoint().md;
  const isDated = hasModuleDates(timing);
  const datesOf = ({ code }: ModuleCount) => timingOf(timing, code);
  const closeOf = (module: ModuleCount) => datesOf(module).window.closesAt ?? 0;
  const name: TableColumnType<ModuleCount> = {
    title: 'Module',
    sorter: (a, b) => byCode(a.code, b.code),
    render: (_, module) => (
      <>
        <Name {...module} />
        {isDated && !isWide && (
          <p>
            <ModuleDates {...datesOf(module)} />
          </p>
        )}
      </>
    ),
  };
  const dates: TableColumnType<ModuleCount> = {
    title: 'Dates',
    responsive: ['md'],
    sorter: (a, b) => closeOf(a) - closeOf(b),
    render: (_, module) => <ModuleDates {...datesOf(module)} />,
  };
  const wordsOf = (module: ModuleCount) =>
    [
      module.code,
      module.name,
      module.department,
      isDated ? PHASE_NAMES[datesOf(module).phase] : '',
    ].join(' ');
  return (
    <Panel title="By module">
      <DataTable
        name="modules"
        rows={modules}
        searchIn={wordsOf}
        columns={[
          name,
          ...(modules.some(({ department }) => department) ? [DEPARTMENT] : []),
          ...(isDated ? [dates] : []),
          ...rateColumns<ModuleCount>(),
        ]}
      />
    </Panel>
  );
}
