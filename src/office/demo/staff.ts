/** The demo's officer, lecturers, heads and deans, who are all made up. */
import { DEFAULT_SETTINGS, type Settings } from '../../domain/settings';
import { DEMO_DOMAIN } from './data';

const at = (localPart: string) => `${localPart}@${DEMO_DOMAIN}`;

export const DEMO_OFFICER = at('quality.officer');
export const DEMO_LECTURER = at('ada.sample');
export const DEMO_OTHER_LECTURER = at('ben.specimen');
export const DEMO_HEAD = at('head.of.computing');
export const DEMO_DEAN = at('dean.of.science');

export const LECTURERS = {
  ada: { email: DEMO_LECTURER, name: 'Dr Ada Sample' },
  ben: { email: DEMO_OTHER_LECTURER, name: 'Mr Ben Specimen' },
  cleo: { email: at('cleo.placeholder'), name: 'Dr Cleo Placeholder' },
  dev: { email: at('dev.mockup'), name: 'Prof. Dev Mockup' },
  eva: { email: at('eva.template'), name: 'Ms Eva Template' },
  fay: { email: at('fay.example'), name: 'Dr Fay Example' },
  gus: { email: at('gus.prototype'), name: 'Mr Gus Prototype' },
  hana: { email: at('hana.model'), name: 'Prof. Hana Model' },
  ivo: { email: at('ivo.draft'), name: 'Dr Ivo Draft' },
  jun: { email: at('jun.pattern'), name: 'Dr Jun Pattern' },
  kim: { email: at('kim.sketch'), name: 'Ms Kim Sketch' },
};

const SCIENCE = { faculty: 'Science and Technology', deanEmail: DEMO_DEAN };
const ARTS = { faculty: 'Business and Arts', deanEmail: at('dean.of.arts') };

export const DEPARTMENTS = {
  business: { ...ARTS, department: 'Business', headEmail: at('head.of.business') },
  computing: { ...SCIENCE, department: 'Computing', headEmail: DEMO_HEAD },
  design: { ...ARTS, department: 'Design and Communication', headEmail: at('head.of.design') },
  engineering: { ...SCIENCE, department: 'Engineering', headEmail: at('head.of.engineering') },
  life: { ...SCIENCE, department: 'Life Sciences', headEmail: at('head.of.life.sciences') },
};

/** Those whom the local sign-in popup offers after the students. */
export const DEMO_STAFF = [
  { email: DEMO_OFFICER, displayName: 'Quality Officer', note: 'runs the survey at /office' },
  { email: DEMO_LECTURER, displayName: LECTURERS.ada.name, note: 'a lecturer, at /results' },
  { email: DEMO_OTHER_LECTURER, displayName: LECTURERS.ben.name, note: 'a lecturer, at /results' },
  { email: DEMO_HEAD, displayName: 'Head of Computing', note: 'a head, at /results' },
  { email: DEMO_DEAN, displayName: 'Dean of Science', note: 'a dean, at /results' },
];

/** What `serve` uses when there is no settings file. */
export const DEMO_SETTINGS: Settings = { ...DEFAULT_SETTINGS, officers: [DEMO_OFFICER] };

export const hasDemoOfficer = ({ officers }: Settings): boolean => officers.includes(DEMO_OFFICER);
