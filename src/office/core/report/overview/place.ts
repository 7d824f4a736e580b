/** A college's or faculty's report opens down to a department, and any overview down to a module. */
import type { Audience } from '../../results/audience';
import type { Release, ReleasedModule } from '../release';

/** With neither, it is the report's first screen. The department '' has the modules that are in none. */
export interface Place {
  department?: string;
  module?: string;
}

export interface Drawing {
  /** Draws only this. Each link then has its own place as `data-place`, for the page to open. */
  place?: Place;
  /** Leaves out modules' own pages. `besideDepartments` links to those in the departments' files. */
  brief?: 'alone' | 'besideDepartments';
}

/** With more modules' pages, the college's file would be slow to open. */
const MOST_IN_COLLEGE = 100;

/** How to draw a reader's file, which may be one of everyone's. */
export const drawingOfFile = ({ kind, modules }: Audience, { isOfAll = false } = {}): Drawing =>
  kind === 'college' && modules.length > MOST_IN_COLLEGE
    ? { brief: isOfAll ? 'besideDepartments' : 'alone' }
    : {};

type Outline = Pick<Release, 'totals' | 'departments'>;

/** The departments that its first screen lists in place of modules. It takes two. */
export const divisionsOf = ({ totals, departments }: Outline) =>
  totals && departments.length > 1 ? departments : [];

/** Those of a report's modules that it takes to draw a place. */
export function modulesAt<T extends { code: string }>(
  outline: Outline,
  modules: T[],
  place: Place,
) {
  if (place.module !== undefined) return modules.filter(({ code }) => code === place.module);
  const divisions = divisionsOf(outline);
  if (divisions.length === 0) return modules;
  const codes = new Set(divisions.find(({ name }) => name === place.department)?.totals?.codes);
  return modules.filter(({ code }) => codes.has(code));
}

/** An overview says all that there is to say of a withheld module. Imported results may rate only its lecturers. */
export const hasPage = ({ feedback, lecturers }: ReleasedModule): boolean =>
  feedback.responses > 0 || lecturers.some(({ own }) => own.responses > 0);

export const departmentInWords = (name: string): string => name || 'No department';
