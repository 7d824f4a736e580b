import type { Progress } from './database';
import { counted, formatNumber } from '../../text/words';

export const doneIn = (progress: Progress): number =>
  'done' in progress ? progress.done : progress.students;

export function describeProgress(progress: Progress): string {
  if (progress.step === 'read') return `Read ${counted(progress.students, 'student')}`;
  const done = formatNumber(doneIn(progress));
  const of = (noun: string) => `${done} of ${counted(progress.total, noun)}`;
  return {
    write: `Wrote ${of('student')}`,
    render: `Made ${of('report')}`,
    mail: `Went through ${of('message')}`,
    publish: `Stored the reports of ${of('reader')}`,
    erase: `Erased ${of('student')}`,
  }[progress.step];
}
