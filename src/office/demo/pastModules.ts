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
  /** Missing for those that today's students take too. */
  name?: string;
  faculty: string;
  deanEmail: string;
  lecturers: PastLecturer[];
  /** How many of every 20 students take it. */
  takenBy: number;
  /** The usual rating in the older period, and in the newer. */
  ratings: [number, number];
  /** The sections that are rated above the others, and below. */
  strongSection?: string;
  weakSection: string;
}

const taughtBy = (name: keyof typeof LECTURERS, rating: number, ...groups: string[]) => ({
  ...LECTURERS[name],
  key: lecturerKeyOf(LECTURERS[name].email),
  groups,
  rating,
});

const { business, computing, design, engineering, life } = DEPARTMENTS;

/** Smaller classes with no comments, which give the departments and the college enough to compare. */
const ELECTIVES = (
  [
    ['CSC2020', 'Databases', computing, 7, [4.5, 4.8], 'D', 'fay'],
    ['CSC2150', 'Computer Networks', computing, 8, [3.1, 2.9], 'B', 'gus'],
    ['CSC3310', 'Machine Learning', computing, 5, [3.9, 4.1], 'C', 'hana'],
    ['ENG1100', 'Statics', engineering, 7, [3.4, 3.1], 'C', 'ivo'],
    ['ENG2240', 'Circuits', engineering, 5, [3.6, 3.4], 'E', 'jun'],
    ['BIO1010', 'Cell Biology', life, 6, [4.1, 4.5], 'D', 'kim'],
    ['BIO2300', 'Field Ecology', life, 4, [4.3, 4.6], 'B', 'kim'],
  ] as const
).map(([code, name, department, takenBy, [older, newer], weakSection, lecturer]): PastModule => ({
  ...{ code, name, ...department, takenBy, weakSection },
  ratings: [older, newer],
  lecturers: [taughtBy(lecturer, newer + 0.1)],
}));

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
    strongSection: 'F',
    weakSection: 'C',
    lecturers: [taughtBy('eva', 4)],
  },
  {
    code: 'CSC1010',
    ...computing,
    takenBy: 16,
    ratings: [3.9, 4],
    strongSection: 'B',
    weakSection: 'E',
    lecturers: [taughtBy('ada', 4.5, 'T1', 'T3'), taughtBy('ben', 3.7, 'T2', 'T4')],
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
    strongSection: 'A',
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
  ...ELECTIVES,
];

export const nameOf = ({ code, name }: PastModule): string =>
  name ??
  DEMO_MODULES.find(({ modulecode }) => modulecode === code)?.modulename ??
  'Research Seminar';
