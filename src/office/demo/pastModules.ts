/** The modules of the demo's finished periods: who taught them, and what their students thought. */
import { lecturerKeyOf } from '../../domain/lecturer';
import type { ModuleLecturer, ModuleTeaching } from '../core/survey/teaching';
import { DEMO_MODULES } from './data';
import { DEPARTMENTS, LECTURERS } from './staff';

interface PastLecturer extends ModuleLecturer {
  /** The usual rating of this lecturer. */
  rating: number;
}

export interface PastModule extends ModuleTeaching {
  lecturers: PastLecturer[];
  /** How many of every 20 students take it. */
  takenBy: number;
  /** The usual rating in the older period, and in the newer. */
  ratings: [number, number];
  /** The section that is rated below the others. */
  weakSection: string;
}

const taughtBy = (name: keyof typeof LECTURERS, rating: number, ...groups: string[]) => ({
  ...LECTURERS[name],
  key: lecturerKeyOf(LECTURERS[name].email),
  groups,
  rating,
});

const { business, computing, design } = DEPARTMENTS;

export const PAST_MODULES: PastModule[] = [
  {
    code: 'BUS1104',
    ...business,
    takenBy: 13,
    ratings: [4, 4.1],
    weakSection: 'D',
    lecturers: [taughtBy('cleo', 4.3)],
  },
  {
    code: 'COM1201',
    ...design,
    takenBy: 15,
    ratings: [3.3, 3.9],
    weakSection: 'C',
    lecturers: [taughtBy('eva', 4)],
  },
  {
    code: 'CSC1010',
    ...computing,
    takenBy: 16,
    ratings: [3.9, 4],
    weakSection: 'E',
    lecturers: [taughtBy('ada', 4.5, 'T1'), taughtBy('ben', 3.7, 'T2')],
  },
  {
    code: 'DES1302',
    ...design,
    takenBy: 8,
    ratings: [4.4, 4.5],
    weakSection: 'D',
    lecturers: [taughtBy('eva', 4.6)],
  },
  {
    code: 'ECO1001',
    ...business,
    takenBy: 11,
    ratings: [3.6, 3],
    weakSection: 'B',
    lecturers: [taughtBy('dev', 3.1)],
  },
  {
    code: 'MAT1120',
    ...computing,
    takenBy: 12,
    ratings: [3.5, 3.7],
    weakSection: 'C',
    lecturers: [taughtBy('ben', 3.9)],
  },
  // Four students, which is under the threshold.
  {
    code: 'CSC3900',
    ...computing,
    takenBy: 1,
    ratings: [4.3, 4.3],
    weakSection: 'E',
    lecturers: [taughtBy('ada', 4.6)],
  },
];

export const nameOf = ({ code }: PastModule): string =>
  DEMO_MODULES.find(({ modulecode }) => modulecode === code)?.modulename ?? 'Research Seminar';
