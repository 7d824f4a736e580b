/**
 * A message that tells the user what to do. A command names a flag where a page names a control, so
 * the message carries that part as a code, and each front end has its own words for the codes.
 */

/** Each code, and the values that its words may use. */
interface Codes {
  tryAgain: [];

  columnChoice: [];
  listHeadings: [headings: string];
  nameHeading: [column: string];
  chooseHeading: [column: string];
  chooseOrIgnore: [column: string, heading: string];
  rowFilter: [];
  filterByStatus: [heading: string];
  filterOrIgnore: [heading: string];
  nameEncoding: [];
  suspectEncoding: [];
  chooseSheet: [];
  settleHiddenRows: [];
  oneClass: [];
  similarCodes: [];
  rename: [from?: string, to?: string];

  correction: [];
  correctField: [fieldname: string];
  importTeaching: [];
  importQuestionsAgain: [];
  importModules: [];
  replaceResults: [];
  addSurveyAgain: [name: string];

  giveBothDates: [];
  setDatesAgain: [label: string, start: string, closed: string];
  chooseEarlierPeriod: [];
  giveMoreTime: [];
}

export type Code = keyof Codes;

export interface Advice {
  code: Code;
  values: (string | undefined)[];
}

export type Message = string | Advice | Message[];

/** A front end's words for every code. */
export type Wording = { [C in Code]: string | ((...values: Codes[C]) => string) };

export const advice = <C extends Code>(code: C, ...values: Codes[C]): Advice => ({ code, values });

/** A template that can hold advice: say`Row ${row} is hidden. ${advice('settleHiddenRows')}`. */
export const say = (texts: TemplateStringsArray, ...parts: (Message | number)[]): Message =>
  texts.flatMap((text, index) => {
    const part = parts[index] ?? '';
    return [text, typeof part === 'number' ? String(part) : part];
  });

export const joined = (messages: Message[], separator: string): Message =>
  messages.flatMap((message, index) => (index > 0 ? [separator, message] : [message]));

export function render(message: Message, wordsFor: (advice: Advice) => string): string {
  if (typeof message === 'string') return message;
  if (Array.isArray(message)) return message.map((part) => render(part, wordsFor)).join('');
  return wordsFor(message);
}

export const inWords = (message: Message, wording: Wording): string =>
  render(message, ({ code, values }) => {
    const words = wording[code] as string | ((...values: Advice['values']) => string);
    return typeof words === 'string' ? words : words(...values);
  });

export const advises = (message: Message, code: Code): boolean =>
  Array.isArray(message)
    ? message.some((part) => advises(part, code))
    : typeof message !== 'string' && message.code === code;
