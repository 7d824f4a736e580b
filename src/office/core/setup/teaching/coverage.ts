import { lecturerEmailOf, type TaughtBy } from '../../../../domain/lecturer';
import { byCode, counted, listed } from '../../../text/words';
import type { Teaching } from '../../survey/teaching';
import { plainName } from './names';
import { type Message, say, advice } from '../../../text/message';

/** The names of the lecturers about whom a record holds answers, by key. Empty where not known. */
export type AnsweredAbout = Record<string, string>;

/** More would bury the other warnings. */
const MAX_RENAMES = 10;

/** Finds the enrolments whose lecturers are probably not what the office intends. */
export class Coverage {
  private readonly codes = {
    untaught: [] as string[],
    ungrouped: [] as string[],
    hidden: [] as string[],
    ownLecturer: [] as string[],
  };

  /** The lecturers with answers who have left a module, each with a namesake who is now in it. */
  private readonly successors = new Map<string, string | undefined>();

  constructor(private readonly teaching: Teaching) {}

  /** `taughtBy` has all of the student's lecturers, even if the student `isOwnLecturer`. */
  addEnrolment(code: string, taughtBy: TaughtBy, isOwnLecturer: boolean): void {
    const ofGroups = this.teaching.get(code)?.lecturers.filter(({ groups }) => groups.length > 0);
    if (isOwnLecturer) {
      this.codes.ownLecturer.push(code);
    } else if (ofGroups?.length && !ofGroups.some(({ key }) => key in taughtBy)) {
      this.codes.ungrouped.push(code);
    } else if (this.teaching.size > 0 && Object.keys(taughtBy).length === 0) {
      this.codes.untaught.push(code);
    }
  }

  addAnswers(code: string, taughtBy: TaughtBy, answeredAbout: AnsweredAbout): void {
    const hidden = Object.entries(answeredAbout).filter(([key]) => !(key in taughtBy));
    if (hidden.length > 0) this.codes.hidden.push(code);
    const lecturers = this.teaching.get(code)?.lecturers ?? [];
    for (const [key, name] of hidden) {
      if (this.successors.get(key) ?? lecturers.some((other) => other.key === key)) continue;
      const namesake = lecturers.find((other) => plainName(other.name) === plainName(name));
      if (lecturers.length > 0) this.successors.set(key, namesake?.email);
    }
  }

  warnings(): Message[] {
    const warning = (codes: string[], problem: string, remedy: string) => {
      const modules = listed([...new Set(codes)].sort(byCode));
      return codes.length > 0
        ? [`${counted(codes.length, 'enrolment')} ${problem}: ${modules}. ${remedy}`]
        : [];
    };
    const { untaught, ungrouped, hidden, ownLecturer } = this.codes;
    const renames = Array.from(this.successors, ([key, successor]) => {
      const email = lecturerEmailOf(key);
      return say`If ${email} has only changed address, the answers can follow. ${advice('rename', email, successor)}.`;
    });
    return [
      ...warning(untaught, 'with no lecturer', 'These students are asked about the module only.'),
      ...warning(
        ungrouped,
        'in no group that has a lecturer',
        'Compare the Group columns of the enrolments and the teaching.',
      ),
      ...warning(ownLecturer, "of the module's own lecturer", 'Nobody is asked about themselves.'),
      ...warning(
        hidden,
        "with answers about someone who is no longer the student's lecturer",
        'The answers are kept, and count again if that lecturer is put back.',
      ),
      ...renames.slice(0, MAX_RENAMES),
    ];
  }
}
