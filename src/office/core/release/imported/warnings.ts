/** What an officer should know before imported results close their period. */
import { isAboutLecturer, isComment } from '../../../../domain/questionnaire';
import { listed } from '../../../text/words';
import { codesOf } from '../../results/classes';
import type { Results } from '../../results/results';
import type { Survey } from '../../survey/survey';
import type { ResponsesFile } from './file';

interface Planned {
  survey: Survey;
  file: ResponsesFile;
  results: Results;
  replaces: boolean;
  isPublic: boolean;
}

const naming = (names: string[], words: string) =>
  names.length > 0 && `${words}: ${listed(names)}.`;

export function warningsOf({ survey, file, results, replaces, isPublic }: Planned): string[] {
  const { questionnaire, offerings, state } = survey;
  const { modules, statements } = results;
  const imported = statements.map(({ fieldname }) => fieldname);
  const missing = questionnaire.questions.filter(
    (question) => !isComment(question) && !imported.includes(question.fieldname),
  );
  const isTaught = (code: string) => Boolean(offerings.get(code)?.lecturers.length);
  const untaught = modules.filter((module) => !codesOf(module).some(isTaught));
  const inGroups = modules.filter(({ lecturers }) => lecturers.some(({ groups }) => groups));
  const numbered = file.statements.filter(({ options }) =>
    options?.some((words, place) => /^\d+$/.test(words) && Number(words) !== place + 1),
  );
  const ratesModule = file.statements.filter((question) => !isAboutLecturer(question));
  const withBoth = file.rows.filter(
    ({ email, answers }) => email && ratesModule.some(({ fieldname }) => answers[fieldname]),
  );
  const anyLecturer = new Map(withBoth.map(({ code, email }) => [code, email]));
  const shared = withBoth.filter(({ code, email }) => anyLecturer.get(code) !== email);
  const warnings = [
    naming(
      missing.map(({ fieldname }) => fieldname),
      'These statements have no column, and are left out',
    ),
    naming(
      numbered.map(({ fieldname }) => fieldname),
      "A number is read as an option's position from 1, and not as its label, in",
    ),
    naming(
      [...new Set(shared.map(({ code }) => code))],
      "Each row counts as a student, so a module's ratings must not be repeated for each lecturer. Check",
    ),
    !state.closing &&
      naming(
        untaught.map(({ code }) => code),
        'Teaching cannot be imported afterwards, and no head can compare with a module that has none',
      ),
    naming(
      inGroups.map(({ code }) => code),
      'The rows name no groups, so a lecturer of some groups gets only the ratings about themselves in',
    ),
    file.rows.some(({ isProvisional }) => isProvisional) &&
      'The file says that it is provisional. It is imported as final.',
    replaces &&
      'This replaces figures that reports may have shown. Someone who kept such a report could work out a student’s answers from a small difference.',
    isPublic && 'The published reports of this period stay as they are until you publish again.',
  ];
  return warnings.filter((warning) => typeof warning === 'string');
}
