import { counted } from '../../../text/words';
import type { PublicationSummary } from './plan';

/** "5 lecturers and 2 heads", or with any dean "5 lecturers, 2 heads and 1 dean". */
export function readersInWords({ lecturers, heads, deans, formative }: PublicationSummary): string {
  const first = counted(lecturers, 'lecturer');
  if (formative) return first;
  return deans > 0
    ? `${first}, ${counted(heads, 'head')} and ${counted(deans, 'dean')}`
    : `${first} and ${counted(heads, 'head')}`;
}
