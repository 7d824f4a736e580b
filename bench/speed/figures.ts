import { cpus, loadavg } from 'node:os';

export const quantile = (values: number[], share: number) =>
  values.toSorted((a, b) => a - b)[Math.floor(values.length * share)];

export const median = (values: number[]) => quantile(values, 0.5);

export const machine = () =>
  `${cpus().length} × ${cpus()[0].model}, load ${loadavg()[1].toFixed(1)}, Node ${process.version}`;
