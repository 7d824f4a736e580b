import { nameOf, periodOf } from '../../domain/surveyId';
import { inWords, type Message, type Wording } from '../text/message';

const surveyFlag = (name: string) => (name ? ` --survey ${name}` : '');

/** The options that choose a survey, whatever the day. */
export const flagsFor = (id: string): string => `--period ${periodOf(id)}${surveyFlag(nameOf(id))}`;

/** A command to advise, in quotes. Without the survey's name, it would change the main survey. */
export const commandIn = (survey: string, command: string): string =>
  `"${command}${surveyFlag(survey)}"`;

/** What the core's messages tell the user of a command to do. */
const wordingIn = (survey: string): Wording => ({
  tryAgain: 'Run the command again.',

  columnChoice: '--column',
  listHeadings: (headings) => `It has ${headings}`,
  nameHeading: (column: string) => `Name the heading to use, as in --column "${column}=HEADING"`,
  chooseHeading: (column) =>
    `Choose one with --column "${column}=HEADING". HEADING+HEADING joins two`,
  chooseOrIgnore: (column, heading) =>
    `Read it with --column "${column}=${heading}", or leave it out with --ignore "${heading}"`,
  rowFilter: '--where',
  filterByStatus: (heading) =>
    `Choose them with --where "${heading}=VALUE", or take all with --ignore "${heading}"`,
  filterOrIgnore: (heading) => `Keep only some rows with --where, or add --ignore "${heading}"`,
  nameEncoding: 'Name the encoding, as in --encoding windows-1252',
  suspectEncoding: 'If it is not UTF-8, name its --encoding',
  chooseSheet: 'Name one with --sheet',
  settleHiddenRows: 'Add --hidden-rows include or --hidden-rows skip',
  oneClass: 'For a list of one class, give --module CODE --name NAME',
  similarCodes: 'If they are two modules, add --allow-similar-codes',
  rename: (from = 'OLD-EMAIL', to = 'NEW-EMAIL') => `Run "module-survey rename ${from} ${to}"`,

  correction: '--correct',
  correctField: (fieldname) => `To correct a typing error, name its field: --correct ${fieldname}`,
  importTeaching: `${commandIn(survey, 'import teaching')} adds them.`,
  importQuestionsAgain: `Run ${commandIn(survey, 'import questions')} again.`,
  importModules: `with ${commandIn(survey, 'import modules')}`,
  replaceResults: 'To drop all of those for this file, add --replace.',
  addSurveyAgain: (name) => `Run "surveys add ${name}" again`,

  giveBothDates: 'give both --start and --closed',
  setDatesAgain: (label, start, closed) =>
    `Run "period ${flagsFor(label)} --start ${start} --closed ${closed}".`,
  chooseEarlierPeriod: 'For an earlier survey, add --period.',
  giveMoreTime: 'Give the student more time with --until D/M/YYYY.',
});

/** `survey` is the name from `--survey`. */
export const forTerminal = (message: Message, survey = ''): string =>
  inWords(message, wordingIn(survey));
