import { paths } from '../../../../domain/paths';
import { childrenOf } from '../../../../domain/values';
import type { Context } from '../../../core/survey/context';
import { questionnaireOf } from '../../../core/survey/questionnaire';
import { readWindow, wellFormed } from '../../../core/survey/records';
import {
  addGroup,
  lecturersOf,
  readTeaching,
  type ModuleTeaching,
} from '../../../core/survey/teaching';
import { byCode } from '../../../text/words';

/** Only records have the modules' names and all of their groups. This many students are read. */
const SAMPLE_STUDENTS = 100;

/** The empty group stands for every student who is in none of the others. */
function groupsOf(module: ModuleTeaching | undefined, enrolled: string[]): string[] {
  const taught = module?.lecturers.flatMap(({ groups }) => groups) ?? [];
  const named = taught.length > 0 ? [...taught, ...enrolled].reduce(addGroup, []) : [];
  return [...named.sort(byCode), ''];
}

/** The questionnaire, and each module, or each of its groups where their lecturers differ. */
export async function readPreview(context: Context) {
  const { database, label } = context;
  const [questionnaire, teaching, students, dates] = await Promise.all([
    questionnaireOf(context),
    readTeaching(database, label),
    database.list(paths.surveys(label), SAMPLE_STUDENTS),
    readWindow(context),
  ]);
  const records = wellFormed(students.flatMap(({ value }) => childrenOf(value)));
  const codes = new Set([...records.map(({ modulecode }) => modulecode), ...teaching.keys()]);
  const classes = [...codes].sort(byCode).flatMap((code) => {
    const module = teaching.get(code);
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
    }));
  });
  return { ...questionnaire, dates, classes };
}
