import type { TaughtBy } from '../../../../domain/lecturer';
import { byCode, counted, listed } from '../../../text/words';
import type { Teaching } from '../../survey/teaching';

/** Finds the enrolments whose lecturers are probably not what the office intends. */
export class Coverage {
  private readonly codes = {
    untaught: [] as string[],
    ungrouped: [] as string[],
    hidden: [] as string[],
  };

  constructor(private readonly teaching: Teaching) {}

  /** `answeredAbout` has the keys of the lecturers about whom the record holds answers. */
  add(code: string, taughtBy: TaughtBy, answeredAbout: string[]): void {
    const ofGroups = this.teaching.get(code)?.lecturers.filter(({ groups }) => groups.length > 0);
    if (ofGroups?.length && !ofGroups.some(({ key }) => key in taughtBy)) {
      this.codes.ungrouped.push(code);
    } else if (this.teaching.size > 0 && Object.keys(taughtBy).length === 0) {
      this.codes.untaught.push(code);
    }
    if (answeredAbout.some((key) => !(key in taughtBy))) this.codes.hidden.push(code);
  }

  warnings(): string[] {
    const warning = (codes: string[], problem: string, advice: string) => {
      const modules = listed([...new Set(codes)].sort(byCode));
      return codes.length > 0
        ? [`${counted(codes.length, 'enrolment')} ${problem}: ${modules}. ${advice}`]
        : [];
    };
    const { untaught, ungrouped, hidden } = this.codes;
    return [
      ...warning(untaught, 'with no lecturer', 'These students are asked about the module only.'),
      ...warning(
        ungrouped,
        'in no group that has a lecturer',
        'Compare the Group columns of the enrolments and the teaching.',
      ),
      ...warning(
        hidden,
        "with answers about someone who is no longer the student's lecturer",
        'The answers are kept, and count again if that lecturer is put back.',
      ),
    ];
  }
}
