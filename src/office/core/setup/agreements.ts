import type { Row } from '../../tables/table';
import { say, type Message } from '../../text/message';

/**
 * For one file. It gives each row a function that says what is wrong if an earlier row has another
 * value in a column for the same subject, such as "the name of ann@college.example".
 */
export function agreements<Name extends string>() {
  const firsts = new Map<string, Row<Name>>();
  return (entry: Row<Name>) =>
    (column: Name, subject: string, described = subject, hint: Message = ''): Message | null => {
      if (!entry[column]) return null;
      const first = firsts.get(`${column} ${subject}`) ?? entry;
      firsts.set(`${column} ${subject}`, first);
      if (first[column] === entry[column]) return null;
      return say`${described} is "${entry[column]}", but "${first[column]}" in row ${first.row}${hint}`;
    };
}
