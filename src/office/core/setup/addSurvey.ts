/** Adds a further survey to a period, or brings one up to date with the period's main survey. */
import { paths } from '../../../domain/paths';
import { isSurveyName, periodOf, surveyIdOf } from '../../../domain/surveyId';
import { readSurveyInfo } from '../../../domain/surveyInfo';
import { Refused } from '../../text/failure';
import { counted, formatNumber, listed, surveyInWords, tidy } from '../../text/words';
import { updateInBatches } from '../database/database';
import { change } from '../survey/change';
import type { Context } from '../survey/context';
import { questionnaireOf } from '../survey/questionnaire';
import { describeUnfinishedWork, readState, requireAllowed } from '../survey/state';
import { checkImport } from './checkImport';
import { enrol } from './enrolments/apply';
import type { Modules } from './forms';
import { planStudents } from './further/students';
import { bringInStep } from './inStep';
import { asFile, mergeModules, plainModule } from './modules/merge';
import { differencesOf, storeModules } from './modules/storage';
import { warnOfDecisions } from './modules/warnings';
import { readOffered } from './teaching/assign';
import { mergeTeaching, teachingChanges } from './teaching/plan';
import { UnaskedAnswers } from './unasked';

export interface NewSurvey {
  name: string;
  /** Needed only the first time. */
  title?: string;
  /** Students are told who reads their answers, so a formative survey stays one. */
  formative?: boolean;
}

const MAX_TITLE_LENGTH = 100;

/** What to store in `SurveyInfo`. It throws if the survey cannot be as it is asked for. */
async function planInfo(further: Context, given: NewSurvey) {
  if (!isSurveyName(given.name)) {
    throw new Refused(
      `"${given.name}" cannot name a survey. Use up to 30 small letters, digits and hyphens, such as midterm.`,
    );
  }
  const stored = readSurveyInfo(await further.database.read(paths.surveyInfo(further.label)));
  const title = tidy(given.title ?? '') || stored.title;
  if (!title || title.length > MAX_TITLE_LENGTH) {
    throw new Refused(
      `A survey needs a title of up to ${MAX_TITLE_LENGTH} characters, which students see.`,
    );
  }
  const { publication } = await requireAllowed(further, 'addSurvey');
  if (given.formative && !stored.formative && publication === 'published') {
    throw new Refused(
      `${surveyInWords(further.label)} has been published to more than its lecturers, so it cannot become formative.`,
    );
  }
  return { title, formative: stored.formative || given.formative === true, isNew: !stored.title };
}

/** The further survey's modules with the main one's cross-listings and faculties. */
function withListings(own: Modules, main: Modules): Modules {
  const told = [...main.values()].filter((m) => m.sameAs || m.faculty || own.has(m.code));
  // A class's code here may be the same as another, which would make a circle.
  const classes = told.filter(({ sameAs }) => own.has(sameAs) && !main.has(sameAs));
  const modules = [...told, ...classes.map(({ sameAs }) => plainModule(sameAs))];
  return mergeModules(own, asFile(modules, ['sameAs', 'faculty', 'deanEmail'])).modules;
}

/** It changes no answer and removes no enrolment. After an interruption, it does what is left. */
export async function addSurvey(context: Context, given: NewSurvey) {
  const { database, onWarning } = context;
  const main = { ...context, label: periodOf(context.label) };
  const further = { ...context, label: surveyIdOf(main.label, given.name) };
  const { title, formative, isNew } = await planInfo(further, given);
  const state = await readState(main);
  if (state.closing) {
    throw new Refused(
      `The main survey of ${main.label} is closed, so it has no enrolments to give. Nothing was changed.`,
    );
  }
  await checkImport(further, 'addSurvey');

  const [source, before, { questions }] = await Promise.all([
    readOffered(main),
    readOffered(further),
    questionnaireOf(further),
  ]);
  const kept = new Map([...before.teaching].filter(([code]) => !source.teaching.has(code)));
  const teaching = mergeTeaching(kept, source.teaching);
  const modules = withListings(before.modules, source.modules);
  const taught = teachingChanges(further.label, before.teaching, teaching);
  const unasked = new UnaskedAnswers(
    { questions, modules: before.modules },
    { questions, modules },
  );
  const plan = await planStudents(main, further, { teaching, modules }, (code, record) =>
    unasked.add(code, record),
  );

  const { counts } = plan;
  const size = `${counted(counts.enrolments, 'enrolment')} of ${counted(counts.students, 'student')}`;
  const entry = `Took ${size} from the main survey`;
  await change(further, { action: 'addSurvey', entry, replaces: ['addSurvey'] }, async () => {
    const info = paths.surveyInfo(further.label);
    await database.update({
      [`${info}/title`]: title,
      ...(formative && { [`${info}/formative`]: true }),
    });
    await updateInBatches(database, taught.changes);
    await storeModules(further, before.modules, modules);
    await enrol(further, plan);
    await updateInBatches(database, plan.formerly);
    await bringInStep(further);
  });

  const replaced = [...taught.differences, ...differencesOf(before.modules, modules)]
    .filter(({ kind }) => kind === 'changed')
    .map(({ code }) => code);
  const warnings = [
    ...describeUnfinishedWork(main, state),
    counts.enrolments === 0 && `The main survey of ${main.label} has no enrolments yet.`,
    counts.absent > 0 &&
      `${counted(counts.absent, 'enrolment')} that the main survey lacks: kept. To remove any, import the enrolments into this survey too.`,
    replaced.length > 0 &&
      `The main survey's lecturers and cross-listings replace this one's in ${listed([...new Set(replaced)])}. Answers about a lecturer who has gone are kept, and count again if that lecturer is put back.`,
    ...unasked.warnings(),
    ...(await warnOfDecisions(further, before.modules, modules)),
  ];
  for (const warning of warnings) if (warning) onWarning(warning);
  const survey = `the ${formative ? 'formative ' : ''}survey "${title}"`;
  const summary = isNew
    ? `Added ${survey} to ${main.label}, with ${size}.`
    : `Brought ${survey} up to date, with ${size}: ${formatNumber(counts.new)} new.`;
  return { id: further.label, isNew, summary };
}
