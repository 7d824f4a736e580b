import { createContext, useContext } from 'react';
import type { Audience } from '../results/audience';
import type { EarlierPeriod } from '../release/earlier';
import type { Forms } from '../results/lecturers';
import type { LoadedResults } from '../results/load';
import type { Benchmarks } from './benchmarks';

/** What every part of one report needs. */
export interface Report {
  results: LoadedResults;
  earlier: EarlierPeriod[];
  audience: Audience;
  benchmarks: Record<keyof Forms, Benchmarks>;
  /** Leaves out the rows and pages of single modules. */
  headlineOnly: boolean;
}

export const ReportContext = createContext<Report | null>(null);

export function useReport(): Report {
  const report = useContext(ReportContext);
  if (!report) throw new Error('A part of a report was rendered outside one.');
  return report;
}
