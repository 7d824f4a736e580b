import { inWords, type Message, type Wording } from '../text/message';

/** What the core's messages tell the user of a command to do. */
const COMMAND_LINE: Wording = {
  tryAgain: 'Run the command again.',

  columnChoice: '--column',
  listHeadings: (headings) => `It has ${headings}`,
  nameHeading: (column: string) => `Name the heading to use, as in --column "${column}=HEADING"`,
  chooseHeading: (column) =>
    `Choose one with --column "${column}=HEADING". HEADING+HEADING joins two`,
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
  importTeaching: '"import teaching" adds them.',
  importQuestionsAgain: 'Run "import questions" again.',

  giveBothDates: 'give both --start and --closed',
  setDatesAgain: (label, start, closed) =>
    `Run "period --period ${label} --start ${start} --closed ${closed}".`,
  chooseEarlierPeriod: 'For an earlier survey, add --period.',
  giveMoreTime: 'Give the student more time with --until D/M/YYYY.',
};

export const forTerminal = (message: Message): string => inWords(message, COMMAND_LINE);
