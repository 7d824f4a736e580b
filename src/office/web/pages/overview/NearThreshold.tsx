import type { ModuleCount } from '../../../core/fieldwork/count';
import { classOf, timingOf, type Timing } from '../../../core/survey/timing';
import { counted, formatNumber } from '../../../text/words';
import { DataTable } from '../../parts/DataTable';
import { Panel } from '../../parts/Page';
import { useSession } from '../../session/session';

export function NearThreshold({ modules, timing }: { modules: ModuleCount[]; timing: Timing }) {
  const { minResponses } = useSession().settings;
  // A stored count may be from before a module closed.
  const rows = modules
    .flatMap(({ code, name, near }) =>
      near ? { codes: classOf(timing, code), name, ...near } : [],
    )
    .filter(({ codes }) => codes.some((code) => timingOf(timing, code).phase === 'open'))
    .sort((a, b) => a.needs - b.needs);
  if (rows.length === 0) return null;
  return (
    <Panel
      title="Nearly enough responses"
      lead={`A class gets results from ${counted(minResponses, 'response')}. One or two more would be enough for these.`}
    >
      <DataTable
        name="classes"
        rows={rows}
        columns={[
          {
            title: 'Class',
            render: (_, { codes, name }) => (
              <>
                <b>{codes.join(' / ')}</b> <bdi>{name}</bdi>
              </>
            ),
          },
          { title: 'Needs', render: (_, { needs }) => `${needs}\u00a0more` },
          { title: 'Yet to submit', render: (_, { left }) => formatNumber(left) },
        ]}
      />
    </Panel>
  );
}
