/** The demo's officer, lecturers and heads, who are all made up. */
import { DEFAULT_SETTINGS, type Settings } from '../../domain/settings';
import { DEMO_DOMAIN } from './data';

const at = (localPart: string) => `${localPart}@${DEMO_DOMAIN}`;

export const DEMO_OFFICER = at('quality.officer');
export const DEMO_LECTURER = at('ada.sample');
export const DEMO_OTHER_LECTURER = at('ben.specimen');
export const DEMO_HEAD = at('head.of.computing');

export const LECTURERS = {
  ada: { email: DEMO_LECTURER, name: 'Dr Ada Sample' },
  ben: { email: DEMO_OTHER_LECTURER, name: 'Mr Ben Specimen' },
  cleo: { email: at('cleo.placeholder'), name: 'Dr Cleo Placeholder' },
  dev: { email: at('dev.mockup'), name: 'Prof. Dev Mockup' },
  eva: { email: at('eva.template'), name: 'Ms Eva Template' },
};

export const DEPARTMENTS = {
  business: { department: 'Business', headEmail: at('head.of.business') },
  computing: { department: 'Computing', headEmail: DEMO_HEAD },
  design: { department: 'Design and Communication', headEmail: at('head.of.design') },
};

/** Those whom the local sign-in popup offers after the students. */
export const DEMO_STAFF = [
  { email: DEMO_OFFICER, displayName: 'Quality Officer', note: 'runs the survey at /office' },
  { email: DEMO_LECTURER, displayName: LECTURERS.ada.name, note: 'a lecturer, at /results' },
  { email: DEMO_OTHER_LECTURER, displayName: LECTURERS.ben.name, note: 'a lecturer, at /results' },
  { email: DEMO_HEAD, displayName: 'Head of Computing', note: 'a head, at /results' },
];

/** What `serve` uses when there is no settings file. */
export const DEMO_SETTINGS: Settings = { ...DEFAULT_SETTINGS, officers: [DEMO_OFFICER] };

export const hasDemoOfficer = ({ officers }: Settings): boolean => officers.includes(DEMO_OFFICER);
