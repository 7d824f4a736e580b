/** Makes `Results` of imported rows. No row ties a rating of a module to its student's lecturers. */
import { lecturerKeyOf } from '../../../../domain/lecturer';
import { isAboutLecturer } from '../../../../domain/questionnaire';
import { byCode, byText } from '../../../text/words';
import { formsOf } from '../../results/asked';
import { classFinder, codesOf, type Class, type Offerings } from '../../results/classes';
import { findingsOf, type Findings } from '../../results/findings';
import { fill } from '../../results/form';
import { groupsId, lecturerId, type Forms, type LecturerResult } from '../../results/lecturers';
import type { ModuleResult, Results } from '../../results/results';
import type { ResponseRow } from './file';

/** An export does not say how many were enrolled, so these results have no response rate. */
const ENROLLED = 0;

/** The offerings, and the cross-listings that only the rows or an earlier import name. */
export function withCrossListings(offerings: Offerings, classes: string[][]): Offerings {
  const all = new Map(offerings);
  for (const [main = '', ...others] of classes) {
    const { forms, sameAs } = all.get(main) ?? {};
    for (const code of others.filter((other) => other !== main && other !== sameAs)) {
      const offering = all.get(code);
      if (!offering?.sameAs)
        all.set(code, { forms, ...offering, sameAs: sameAs?.length ? sameAs : main });
    }
  }
  return all;
}

interface Sources {
  /** With all of the questions, and no module. */
  empty: Results;
  offerings: Offerings;
  rows: ResponseRow[];
  /** What was imported before, and which form's findings to take from it. */
  kept?: { results: Results; form: keyof Forms };
}

export function importedResults({ empty, offerings, rows, kept }: Sources): Results {
  const { minResponses, statements } = empty;
  const classOf = classFinder(offerings);
  const aboutLecturer = new Set(statements.filter(isAboutLecturer).map((each) => each.fieldname));
  const rates = (form: keyof Forms, { answers }: ResponseRow) =>
    Object.keys(answers).some((name) => aboutLecturer.has(name) === (form === 'aboutLecturer'));
  const before = new Map(kept?.results.modules.map((module) => [module.code, module]));
  const byClass = new Map<string, ResponseRow[]>([...before.keys()].map((code) => [code, []]));
  for (const row of rows) {
    const { code } = classOf(row.code);
    const found = byClass.get(code) ?? [];
    byClass.set(code, found);
    found.push(row);
  }

  function moduleOf(found: Class, all: ResponseRow[]): ModuleResult {
    const { code, formNames } = found;
    const forms = formsOf(empty, formNames);
    const earlier = before.get(code);
    const responses = all.filter(({ isWithheld }) => !isWithheld);
    function findings(id: string, form: keyof Forms, of: ResponseRow[], then?: Findings) {
      if (then && form === kept?.form) return then;
      const filled = of.map(({ answers }) => fill(forms[form], answers, () => undefined));
      return findingsOf(
        id,
        forms[form],
        forms[form].statements.length > 0 ? filled : [],
        minResponses,
      );
    }
    const ofModule = responses.filter((row) => !row.email || rates('aboutModule', row));
    const taught = codesOf(found).flatMap((each) => offerings.get(each)?.lecturers ?? []);
    const named = [...taught, ...(earlier?.lecturers ?? []), ...all].map(({ email }) => email);
    const submitted = Math.max(ofModule.length, earlier?.submitted ?? 0);

    function lecturerOf(email: string): LecturerResult {
      const key = lecturerKeyOf(email);
      const theirs = responses.filter((row) => row.email === email);
      const about = theirs.filter(
        (row) => rates('aboutLecturer', row) || !rates('aboutModule', row),
      );
      const then = earlier?.lecturers.find((each) => each.email === email);
      const teaching = taught.filter((each) => each.email === email);
      // The whole module's figures would be mostly a colleague's.
      const { length: ownPart } = theirs.filter((row) => rates('aboutModule', row));
      const hasGroups =
        teaching.some(({ groups }) => groups.length > 0) ||
        Boolean(then?.groups) ||
        (ownPart > 0 && ownPart < Math.min(minResponses, ofModule.length));
      const written = all.find((row) => row.email === email && row.lecturer)?.lecturer;
      return {
        email,
        name: teaching[0]?.name ?? written ?? then?.name ?? email,
        enrolled: ENROLLED,
        submitted: Math.max(theirs.length, then?.submitted ?? 0, hasGroups ? 0 : submitted),
        own: findings(lecturerId(code, key), 'aboutLecturer', about, then?.own),
        groups: hasGroups ? findings(groupsId(code, key), 'aboutModule', []) : null,
        substitute: null,
      };
    }
    const lecturers = [...new Set(named.filter(Boolean))]
      .sort((a, b) => byText(lecturerKeyOf(a), lecturerKeyOf(b)))
      .map(lecturerOf);
    const names = all.filter(({ name }) => name);
    return {
      ...found,
      name: (names.find((row) => row.code === code) ?? names[0])?.name ?? earlier?.name ?? '',
      enrolled: ENROLLED,
      submitted: Math.max(submitted, ...lecturers.map((lecturer) => lecturer.submitted)),
      findings: findings(code, 'aboutModule', ofModule, earlier?.findings),
      lecturers,
    };
  }
  const modules = [...byClass].map(([code, all]) => moduleOf(classOf(code), all));
  return { ...empty, modules: modules.sort((a, b) => byCode(a.code, b.code)) };
}
