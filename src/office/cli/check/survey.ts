import { formatOf } from '../../../domain/formats';
import { paths } from '../../../domain/paths';
import { isComment } from '../../../domain/questionnaire';
import { isOwnQuestionnaire } from '../../../domain/readQuestionnaire';
import type { ModuleRecord } from '../../../domain/record';
import { domainsOf, isInstitutional } from '../../../domain/student';
import { nameOf } from '../../../domain/surveyId';
import { readSurveyWindow, storedWindow } from '../../../domain/surveyWindow';
import { childrenOf, isObject } from '../../../domain/values';
import type { Context } from '../../core/survey/context';
import { readModuleDetails, type ModuleDetails } from '../../core/survey/modules';
import { eachStudent, readRoster, wellFormed } from '../../core/survey/records';
import { findStaleInstants } from '../../core/setup/dates';
import { questionnaireOf } from '../../core/survey/questionnaire';
import { readTiming } from '../../core/survey/timing';
import { describeTiming } from '../../core/survey/window';
import { counted, surveyInWords } from '../../text/words';
import { faultIf, someOf, type Finding } from './finding';
import { flagsFor, forTerminal } from '../wording';

export async function checkDates(context: Context): Promise<Finding> {
  const { database, label, settings } = context;
  const found = await findStaleInstants(context);
  const stale = found && { ...found, remedy: forTerminal(found.remedy) };
  const stored = await database.read(paths.period(label));
  const unreadable: string[] = [];
  const window = readSurveyWindow(stored, settings, (problem) => unreadable.push(problem));
  const { opensAt, closesAt } = window;
  const isEnforced = Object.entries(storedWindow(window, settings)).every(
    ([field, value]) => isObject(stored) && stored[field] === value,
  );
  const remedy = `Run "period ${flagsFor(label)} --start D/M/YYYY --closed D/M/YYYY".`;
  // One remedy mends all of these, so only the first is reported.
  const faults = [
    ...faultIf(
      stored === null,
      `${surveyInWords(label)} has no dates, so students see only a loader.`,
      remedy,
    ),
    ...faultIf(unreadable.length > 0, `The app ignores ${someOf(unreadable)}.`, remedy),
    ...faultIf(
      (closesAt ?? Infinity) <= (opensAt ?? 0),
      `The closing day, ${window.closed}, is before the start, ${window.start}.`,
      remedy,
    ),
    ...(stale ? [stale] : []),
  ];
  // Dates that are only text are valid, as in a database that was set up by hand.
  const caution = isEnforced ? '' : ` Only the app enforces them, not the rules. ${remedy}`;
  const summary = describeTiming(context, await readTiming(context)) + caution;
  return { summary, faults: faults.slice(0, 1) };
}

/** A page of 3.0.1 shows any question that has a `description`, and gives a rating five points. */
async function hasDescriptions({ database, label }: Context): Promise<boolean> {
  const own = await database.read(paths.questionnaire(label));
  const list = isOwnQuestionnaire(own)
    ? own[paths.questions]
    : await database.read(paths.questions);
  return childrenOf(list).some(({ value }) => isObject(value) && 'description' in value);
}

export async function checkQuestions(context: Context): Promise<Finding> {
  const { label } = context;
  const warnings = new Set<string>();
  const { questions, sections } = await questionnaireOf(context, (warning) =>
    warnings.add(forTerminal(warning, nameOf(label))),
  );
  const remedy = `Run "import questions FILE ${flagsFor(label)}".`;
  const ratings = questions.filter((question) => !isComment(question));
  return {
    summary: `${counted(questions.length, 'question')} in ${counted(sections.length, 'section')}.`,
    faults: [
      // A further survey may ask for comments alone.
      ...faultIf(
        (nameOf(label) ? questions : ratings).length === 0,
        'There are no statements to rate.',
        remedy,
      ),
      ...faultIf(sections.length === 0, 'There are no sections.', remedy),
      ...faultIf(
        formatOf(questions) > 1 && (await hasDescriptions(context)),
        "Options or forms were added by hand, so an earlier release's page would show them wrongly.",
        remedy,
      ),
      ...[...warnings].map((problem) => ({ problem, remedy })),
    ],
  };
}

/** Students' pages and the rules go by a record's copy, and the office by the module. */
function isInStep(record: ModuleRecord, module: ModuleDetails | undefined): boolean {
  const termsOf = ({ forms = [], dates }: Pick<ModuleRecord, 'forms' | 'dates'>) =>
    JSON.stringify([forms.toSorted(), dates?.start ?? '', dates?.closed ?? '']);
  return termsOf(record) === termsOf(module ?? {});
}

export async function checkEnrolments(context: Context): Promise<Finding> {
  const { database, label, settings } = context;
  const malformed: string[] = [];
  let students = 0;
  let enrolments = 0;
  const roster = await readRoster(database, label);
  const unbound: string[] = [];
  const modules = await readModuleDetails(database, label);
  const outOfStep = new Set<string>();
  for await (const { userKey, records } of eachStudent(context)) {
    const usable = wellFormed(records, (problem) => malformed.push(`${userKey}, ${problem}`));
    for (const record of usable) {
      if (!isInStep(record, modules.get(record.modulecode))) outOfStep.add(record.modulecode);
    }
    enrolments += usable.length;
    if (usable.length > 0) students++;
    if (!roster.get(userKey)) unbound.push(userKey);
  }
  const addresses = [...roster.values()];
  const foreign = addresses.filter((email) => email && !isInstitutional(email, settings));
  const remedy = `Run "import enrolments FILE ${flagsFor(label)}".`;
  return {
    summary: `${counted(enrolments, 'enrolment')} of ${counted(students, 'student')} in ${surveyInWords(label)}.`,
    faults: [
      ...faultIf(students === 0, `${surveyInWords(label)} has no enrolments.`, remedy),
      ...faultIf(
        malformed.length > 0,
        `The app skips ${counted(malformed.length, 'malformed value')}: ${someOf(malformed)}.`,
        `Correct or delete them under ${paths.surveys(label)} in the Firebase console.`,
      ),
      ...faultIf(
        outOfStep.size > 0,
        `Some students have other forms or dates than their module: ${someOf([...outOfStep])}.`,
        `Run "import modules FILE ${flagsFor(label)}".`,
      ),
      ...faultIf(
        settings.otherDomains.length > 0 && unbound.length > 0,
        `Not on the roster, so open to the same name at any of the domains: ${someOf(unbound)}.`,
        remedy,
      ),
      ...faultIf(
        foreign.length > 0,
        `Enrolled but unable to sign in, being outside ${domainsOf(settings).join(' and ')}: ${someOf(foreign)}.`,
        'Correct the setting "domain" or "otherDomains", or import the enrolments with the right addresses.',
      ),
    ],
  };
}
