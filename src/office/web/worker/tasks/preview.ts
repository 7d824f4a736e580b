import { paths } from '../../../../domain/paths';
import { childrenOf } from '../../../../domain/values';
import type { Context } from '../../../core/survey/context';
import { wellFormed } from '../../../core/survey/records';
import { addGroup, lecturersOf } from '../../../core/survey/teaching';
import { classOf, hasModuleDates } from '../../../core/survey/timing';
import { byCode } from '../../../text/words';
import { offeringOf, readSurvey, type Offering } from '../../../core/survey/survey';

/** Only records have the modules' names and all of their groups. This many students are read. */
const SAMPLE_STUDENTS = 100;

/** The empty group stands for every student who is in none of the others. */
function groupsOf({ lecturers }: Offering, enrolled: string[]): string[] {
  const taught = lecturers.flatMap(({ groups }) => groups);
  const named = taught.length > 0 ? [...taught, ...enrolled].reduce(addGroup, []) : [];
  return [...named.sort(byCode), ''];
}

/** The questionnaire, and each module, or each of its groups where their lecturers differ. */
export async function readPreview(context: Context) {
  const { database, label } = context;
  const [survey, students] = await Promise.all([
    readSurvey({ ...context, onWarning: () => undefined }),
    database.list(paths.surveys(label), SAMPLE_STUDENTS),
  ]);
  const records = wellFormed(students.flatMap(({ value }) => childrenOf(value)));
  const codes = new Set([
    ...records.map(({ modulecode }) => modulecode),
    ...survey.offerings.keys(),
  ]);
  const classes = [...codes].sort(byCode).flatMap((code) => {
    const module = offeringOf(survey, code);
    const own = records.filter(({ modulecode }) => modulecode === code);
    const groups = groupsOf(
      module,
      own.flatMap(({ studentGroups = [] }) => studentGroups),
    );
    return groups.map((group) => ({
      code,
      name: own[0]?.modulename ?? '',
      /** In words, and empty for a whole module. */
      students: group ? `group ${group}` : groups.length > 1 ? 'any other student' : '',
      taughtBy: lecturersOf(module, [group]),
      forms: module.forms,
      dates: module.window,
      otherCodes: classOf(survey.state, code).filter((other) => other !== code),
    }));
  });
  const { questionnaire, window, state, title, formative } = survey;
  const modulesDiffer =
    hasModuleDates(state) || state.classes.size > 0 || questionnaire.questions.some((q) => q.forms);
  return { ...questionnaire, dates: window, info: { title, formative }, classes, modulesDiffer };
}
