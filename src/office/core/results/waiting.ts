/** The modules that results leave out, because they can still get answers. */
import type { Class } from './classes';

/** Whose it is, and nothing of its answers. */
export interface WaitingModule extends Pick<Class, 'code' | 'listings'> {
  /** Their addresses. */
  lecturers: string[];
  /** Infinity if it has no closing date. */
  finalAt: number;
}

/** The names by which an audience of each kind is found: codes, departments, faculties or addresses. */
export const namesIn = ({ listings, lecturers }: WaitingModule) => ({
  modules: listings.map(({ code }) => code),
  department: listings.map(({ department }) => department).filter(Boolean),
  faculty: listings.map(({ faculty }) => faculty).filter(Boolean),
  lecturer: lecturers,
});
