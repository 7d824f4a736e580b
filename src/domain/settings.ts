import { SCALE } from './questionnaire';
import { DEFAULT_SIGN_IN, type SignInOption } from './signIn';

export interface FirebaseProject {
  apiKey: string;
  authDomain: string;
  databaseURL: string;
  projectId: string;
}

/** Everything that differs between colleges. The site serves all but `officers` publicly. */
export interface Settings {
  /** Null uses the local backend, at the page's own origin. */
  firebase: FirebaseProject | null;
  domain: string;
  /** Further domains whose addresses are students' too. */
  otherDomains: string[];
  /** The providers that students and staff sign in with. The first is the usual one. */
  signIn: SignInOption[];
  collegeName: string;
  /** Whom students are told to contact. */
  divisionName: string;
  /** An IANA name. Every date and time is in this zone. */
  timeZone: string;
  /** The months, 1 to 12, in which semesters begin. The first begins the academic year. */
  semesters: number[];
  /** An https address, or an image file beside the settings. Empty shows the product's logo. */
  logo: string;
  /** An e-mail address or an https address. Empty shows none. */
  helpContact: string;
  /** The BCP 47 tags of the languages that students may choose. The first is the default. */
  languages: string[];
  requireCompleteSteps: boolean;
  idleMinutes: number;
  /** How long after the close the rules still accept queued writes. */
  graceHours: number;
  /** On which days `mail` reminds a student, counted back from a module's last day. */
  reminderDays: number[];
  /** Results of a module with fewer submissions are withheld. */
  minResponses: number;
  /** The words for ratings 1 to 5. */
  scale: readonly string[];
  /** Whether reports treat rating 3 as neutral, not as agreement. */
  neutralMiddle: boolean;
  /** The field in which the rules accept text without looking its question up. */
  commentField: string;
  /** Lets the database fall back on long polling, for networks that block WebSockets. */
  longPolling: boolean;
  /** The addresses that may use the office's pages. With none, there are no such pages. */
  officers: string[];
  /** Publishing also gives students each module's summary, and lets its lecturers reply. */
  summaries: boolean;
}

export const LOCAL_PROJECT = 'demo-module-survey';

export const DEFAULT_SETTINGS: Settings = {
  firebase: null,
  domain: 'college.example',
  otherDomains: [],
  signIn: DEFAULT_SIGN_IN,
  collegeName: 'Example College',
  divisionName: 'Division of Quality & Planning and Global Engagement',
  timeZone: 'Asia/Singapore',
  semesters: [10, 1, 6],
  logo: '',
  helpContact: '',
  languages: ['en'],
  requireCompleteSteps: false,
  idleMinutes: 20,
  graceHours: 24,
  reminderDays: [7, 1],
  minResponses: 5,
  scale: SCALE,
  neutralMiddle: false,
  commentField: 'q17',
  longPolling: false,
  officers: [],
  summaries: false,
};

export const logoUrlOf = ({ logo }: Pick<Settings, 'logo'>): string =>
  logo.startsWith('https://') ? logo : `/${encodeURIComponent(logo) || 'module-survey.svg'}`;

/** What the site serves as `settings.json`. The officers' addresses would invite phishing. */
export const publicSettings = (settings: Settings) => ({ ...settings, officers: undefined });

export class SettingsError extends Error {
  override name = 'SettingsError';
}
