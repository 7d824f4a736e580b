import dayjs from 'dayjs';
import { useMemo, useState } from 'react';
import type { ModuleCount } from '../../../core/fieldwork/count';
import { totalOf } from '../../../core/results/tally';
import { byText, formatNumber, percent } from '../../../text/words';
import { Choice } from '../../parts/Choice';
import { DataTable } from '../../parts/DataTable';
import { Panel } from '../../parts/Page';
import { departmentsOf } from './Rates';

interface Day {
  day: string;
  submitted: number;
  /** By the end of this day. */
  total: number;
}

const inWords = (day: string) => dayjs(day).format('D MMM YYYY');

/** `days` are the college's, so that every module's chart has the same axis. */
function totalsByDay(days: string[], modules: ModuleCount[]): Day[] {
  let total = 0;
  return days.map((day) => {
    const submitted = modules.reduce((sum, { byDay }) => sum + (byDay[day] ?? 0), 0);
    return { day, submitted, total: (total += submitted) };
  });
}

/** The axis is always 0 to 100%. Each day's submissions raise the line across that day's width. */
function Chart({ days, enrolled }: { days: Day[]; enrolled: number }) {
  const [first, last] = [days[0], days.at(-1)];
  if (!first || !last) return null;
  const offset = (day: string) => dayjs(day).diff(first.day, 'day');
  const width = offset(last.day) + 1;
  const height = (total: number) => 100 - (100 * total) / enrolled;
  const line = days
    .map(({ day, submitted, total }) => {
      const x = offset(day);
      return `${x},${height(total - submitted)} ${x + 1},${height(total)}`;
    })
    .join(' ');
  const summary = `The response rate reached ${percent(last.total, enrolled)} on ${inWords(last.day)}.`;
  return (
    <div className="chart" role="img" aria-label={summary}>
      <div className="chart-rates">
        <span>100%</span> <span>50%</span> <span>0%</span>
      </div>
      <svg viewBox={`0 0 ${width} 100`} preserveAspectRatio="none">
        <path d={`M0,0H${width}M0,50H${width}M0,100H${width}`} />
        <polygon points={`${line} ${width},100`} />
        <polyline points={line} />
      </svg>
      <div className="chart-days">
        <span>{inWords(first.day)}</span> {width > 1 && <span>{inWords(last.day)}</span>}
      </div>
    </div>
  );
}

const scopesOf = (modules: ModuleCount[]) => [
  { label: 'The whole college', modules },
  ...departmentsOf(modules)
    .filter(Boolean)
    .map((label) => ({ label, modules: modules.filter((m) => m.department === label) })),
  ...modules.map((module) => ({ label: `${module.code} ${module.name}`, modules: [module] })),
];

export function OverTime({ modules }: { modules: ModuleCount[] }) {
  const scopes = useMemo(() => scopesOf(modules), [modules]);
  const [chosen, setChosen] = useState('');
  const scope = scopes.find(({ label }) => label === chosen) ?? scopes[0];
  const allDays = [...new Set(modules.flatMap(({ byDay }) => Object.keys(byDay)))].sort(byText);
  if (!scope || allDays.length === 0) return null;
  const days = totalsByDay(allDays, scope.modules);
  const { enrolled } = totalOf(scope.modules);
  return (
    <Panel title="Over time">
      <Choice
        label="Response rate of"
        value={scope.label}
        options={scopes.map(({ label }) => ({ label, value: label }))}
        onChange={setChosen}
      />
      <Chart days={days} enrolled={enrolled} />
      <details>
        <summary>The figures by day</summary>
        <DataTable
          name="days"
          rows={days}
          columns={[
            { title: 'Day', render: (_, { day }) => inWords(day) },
            { title: 'Submitted', render: (_, { submitted }) => formatNumber(submitted) },
            { title: 'Rate so far', render: (_, { total }) => percent(total, enrolled) },
          ]}
        />
      </details>
    </Panel>
  );
}
