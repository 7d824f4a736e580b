import { inWords, type Message, type Wording } from '../../text/message';

/** What the core's messages tell an officer to do. The quoted words are labels on the pages. */
export const ON_A_PAGE: Wording = {
  tryAgain: 'Try again.',

  columnChoice: 'The choice of columns',
  listHeadings: 'Its headings are listed under "Columns"',
  nameHeading: (column) => `Under "Columns", choose the heading that has "${column}"`,
  chooseHeading: 'Under "Columns", choose one, or join two',
  chooseOrIgnore: (column) =>
    `Under "Columns", choose it for "${column}", or choose it under "Ignore these columns"`,
  rowFilter: 'Your choice of rows',
  filterByStatus: 'Under "Rows", choose the values to keep, or tick "Keep every row"',
  filterOrIgnore: (heading) =>
    `Under "Rows", keep only this class, or choose "${heading}" under "Ignore these columns"`,
  nameEncoding: 'Choose its "Encoding"',
  suspectEncoding: 'If it is not UTF-8, choose its "Encoding"',
  chooseSheet: 'Choose one under "Sheet"',
  settleHiddenRows: 'Under "Hidden rows", choose to include or skip them',
  oneClass: 'Or tick "This is a list of one class"',
  similarCodes: 'If they are two modules, tick "Similar codes are different modules"',
  rename: () => 'Use "Change an address", at the end of this page',

  correction: 'A correction',
  correctField: 'If new words only correct a typing error, tick that question.',
  importTeaching: 'Import the teaching under "Set up".',
  importQuestionsAgain: 'Import them again under "Set up".',
  importModules: 'by importing the modules under "Set up"',
  replaceResults: 'To drop all of those for this file, tick "Replace the imported results".',
  addSurveyAgain:
    'Choose that survey at the top of the page, and press "Update from the main survey"',

  giveBothDates: 'give both the first and the last day',
  setDatesAgain: 'Save the dates again under "Set up".',
  chooseEarlierPeriod: 'For an earlier survey, choose its period at the top of the page.',
  giveMoreTime: 'Give the student a closing day of their own.',
};

export const forPage = (message: Message): string => inWords(message, ON_A_PAGE);
