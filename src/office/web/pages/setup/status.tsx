/** What the checklist says of each of its steps. */
import { Tag } from 'antd';
import type { ReactNode } from 'react';
import { counted, quoted } from '../../../text/words';
import type { ResultOf } from '../../useTask';

type State = 'Done' | 'To do' | 'Optional';

export const status = (state: State, text: string): ReactNode => (
  <>
    <Tag className={state === 'Done' ? 'done' : state === 'To do' ? 'to-do' : ''}>{state}</Tag>{' '}
    {text}
  </>
);

const UNFINISHED = status(
  'To do',
  'The last import has not finished. If nobody is still running it, apply its file again, with the same choices.',
);

export type Checklist = NonNullable<ResultOf<'readChecklist'>>;

export function questionsStatus({ questions, hasOwnQuestions }: Checklist) {
  if (!questions) return status('To do', 'There are no questions yet.');
  return hasOwnQuestions
    ? status('Done', `${questions}.`)
    : status(
        'Optional',
        `None were imported for this period, so it uses the college's ${questions}.`,
      );
}

export function enrolmentsStatus({ students, unfinished }: Checklist) {
  if (unfinished.enrolments) return UNFINISHED;
  return students > 0
    ? status('Done', `${counted(students, 'student')}.`)
    : status('To do', 'No student is enrolled yet, so nobody can answer.');
}

export function teachingStatus({ teaching, asksAboutLecturers, unfinished }: Checklist) {
  if (unfinished.teaching) return UNFINISHED;
  if (teaching) return status('Done', `${teaching}.`);
  return asksAboutLecturers
    ? status('To do', 'Until it is imported, no student is asked the questions about lecturers.')
    : status(
        'Optional',
        'It is needed for results by lecturer and department, and to publish them.',
      );
}

export function modulesStatus({ modules, idleForms, unfinished }: Checklist) {
  if (unfinished.modules) return UNFINISHED;
  const idle =
    idleForms.length > 0
      ? `No module has ${idleForms.length > 1 ? 'the forms' : 'the form'} ${quoted(idleForms)}, so nobody is asked those questions.`
      : '';
  if (modules) return status('Done', `${modules}. ${idle}`);
  return idle
    ? status('To do', idle)
    : status('Optional', 'Without this file, every module has the same questions and dates.');
}
