/**
 * The parts of the core's messages that tell the user what to do, which depends on the front end.
 * These are the command line's. The pages put their own in place with `setWording`.
 */
const COMMAND_LINE = {
  tryAgain: 'Run the command again.',

  columnChoice: '--column',
  listHeadings: (headings: string) => `It has ${headings}`,
  nameHeading: (column: string) => `Name the heading to use, as in --column "${column}=HEADING"`,
  chooseHeading: (column: string) =>
    `Choose one with --column "${column}=HEADING". HEADING+HEADING joins two`,
  rowFilter: '--where',
  filterByStatus: (heading: string) =>
    `Choose them with --where "${heading}=VALUE", or take all with --ignore "${heading}"`,
  filterOrIgnore: (heading: string) =>
    `Keep only some rows with --where, or add --ignore "${heading}"`,
  nameEncoding: 'Name the encoding, as in --encoding windows-1252',
  suspectEncoding: 'If it is not UTF-8, name its --encoding',
  chooseSheet: 'Name one with --sheet',
  settleHiddenRows: 'Add --hidden-rows include or --hidden-rows skip',
  oneClass: 'For a list of one class, give --module CODE --name NAME',
  similarCodes: 'If they are two modules, add --allow-similar-codes',
  rename: (from = 'OLD-EMAIL', to = 'NEW-EMAIL') => `Run "module-survey rename ${from} ${to}"`,

  correction: '--correct',
  correctField: (fieldname: string) =>
    `To correct a typing error, name its field: --correct ${fieldname}`,
  importTeaching: '"import teaching" adds them.',
  importQuestionsAgain: 'Run "import questions" again.',

  giveBothDates: 'give both --start and --closed',
  setDatesAgain: (label: string, start: string, closed: string) =>
    `Run "period --period ${label} --start ${start} --closed ${closed}".`,
  chooseEarlierPeriod: 'For an earlier survey, add --period.',
  giveMoreTime: 'Give the student more time with --until D/M/YYYY.',
};

export type Wording = typeof COMMAND_LINE;

export let wording: Wording = COMMAND_LINE;

/** A process has one front end, which calls this once, before it uses the core. */
export function setWording(own: Wording): void {
  wording = own;
}
