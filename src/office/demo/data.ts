import { academicPeriodAt, periodStartAt, type Calendar } from '../../domain/academicPeriod';
import { paths } from '../../domain/paths';
import { DEFAULT_SETTINGS, type Settings } from '../../domain/settings';
import { userKeyOf } from '../../domain/student';
import { DAY, formatDay, formatTimestamp } from '../../domain/time';
import { DEMO_QUESTIONS, DEMO_SECTIONS } from './questionnaire';

/** A college that has set no domain of its own is the demo. */
export const DEMO_DOMAIN = DEFAULT_SETTINGS.domain;

export const DEMO_MODULES = [
  { modulecode: 'BUS1104', modulename: 'Principles of Marketing' },
  { modulecode: 'COM1201', modulename: 'Academic Writing' },
  { modulecode: 'CSC1010', modulename: 'Introduction to Programming' },
  { modulecode: 'DES1302', modulename: 'Design Thinking' },
  { modulecode: 'ECO1001', modulename: 'Microeconomics' },
  { modulecode: 'MAT1120', modulename: 'Statistics for Decisions' },
];

interface DemoStudent {
  name: string;
  note: string;
  /** How many statements are rated in each module. Empty for a student with no records. */
  rated: number[];
  submitted?: true;
}

const STUDENTS: DemoStudent[] = [
  { name: 'Fresh Student', note: 'nothing answered yet', rated: [0, 0, 0, 0, 0, 0] },
  { name: 'Half Done', note: 'part of the way through', rated: [16, 16, 16, 7, 0, 0] },
  { name: 'All Finished', note: 'has submitted', rated: [16, 16, 16, 16, 16, 16], submitted: true },
  { name: 'No Records', note: 'enrolled in nothing', rated: [] },
];

const emailOf = ({ name }: DemoStudent, domain: string) =>
  `${name.toLowerCase().replace(' ', '.')}@${domain}`;

/** Those whom the local sign-in popup offers. */
export const demoPeople = (domain: string) => [
  ...STUDENTS.map((student) => ({
    email: emailOf(student, domain),
    displayName: student.name,
    note: student.note,
  })),
  { email: 'visitor@elsewhere.example', displayName: 'Visitor', note: 'from another domain' },
];

const ratings = (count: number, offset: number) =>
  Object.fromEntries(
    Array.from({ length: count }, (_, index) => [`q${index + 1}`, 3 + ((index + offset) % 3)]),
  );

const recordsOf = ({ rated, submitted }: DemoStudent, now: number, settings: Settings) =>
  Object.fromEntries(
    DEMO_MODULES.slice(0, rated.length).map((module, index) => [
      module.modulecode,
      {
        ...module,
        ...ratings(rated[index] ?? 0, index),
        submitted: submitted ?? false,
        ...(submitted && { updateddate: formatTimestamp(now, settings) }),
      },
    ]),
  );

/** The first and last day of the current academic period. */
function wholePeriod(now: number, calendar: Calendar) {
  const start = periodStartAt(now, calendar);
  let next = start;
  for (let day = now; next === start; day += 28 * DAY) next = periodStartAt(day, calendar);
  return { start: formatDay(start, calendar), closed: formatDay(next - 1, calendar) };
}

/** An update of the root that stores the demo's questions and sections. */
export const demoQuestionnaire = () => ({
  [paths.questions]: DEMO_QUESTIONS,
  [paths.sections]: DEMO_SECTIONS,
});

/** An update of the root that enrols the demo students, in a survey open for the whole period. */
export function demoPeriod(now: number, settings: Settings): Record<string, unknown> {
  const { label } = academicPeriodAt(now, settings);
  const update: Record<string, unknown> = {
    [paths.period(label)]: wholePeriod(now, settings),
  };
  for (const student of STUDENTS.filter(({ rated }) => rated.length > 0)) {
    const email = emailOf(student, settings.domain);
    update[paths.records(label, userKeyOf(email))] = recordsOf(student, now, settings);
    update[`${paths.roster(label)}/${userKeyOf(email)}`] = { email };
  }
  return update;
}
