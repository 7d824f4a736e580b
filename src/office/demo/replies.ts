import { lecturerKeyOf } from '../../domain/lecturer';
import { summaryPaths } from '../../domain/summaryPaths';
import type { Changes } from '../core/database/database';
import { LECTURERS } from './staff';

const REPLIES = [
  {
    code: 'BUS1104',
    by: LECTURERS.cleo,
    text: 'Thank you for answering. I am replacing the oldest readings, and the notes will be online a week before each class.',
  },
  {
    code: 'COM1201',
    by: LECTURERS.eva,
    text: 'You needed feedback sooner. The first essay now comes back within ten days, with the marking guide.',
  },
];

/** An update of the root that stores some of the demo lecturers' replies. */
export const demoReplies = (label: string, at: number): Changes =>
  Object.fromEntries(
    REPLIES.map(({ code, by, text }) => [
      summaryPaths.reply(label, lecturerKeyOf(by.email), code),
      { sent: { text, at } },
    ]),
  );
