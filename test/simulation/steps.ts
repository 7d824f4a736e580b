import { NOT_APPLICABLE } from '../../src/domain/questionnaire';
import { typingEnded } from '../../src/store/outbox/slice';
import type { Seat, SignOutChoice } from './student';
import { COMMENT, type Forms, type Student } from './world/college';
import type { OwnPeriod, Period } from './world/dates';
import type { DiskHealth } from './world/disk';
import type { Break, LinkState } from './world/link';
import { MIDTERM_LABEL } from './world/modules';
import type { ImportOptions } from './world/questionImport';

type Enrolment = { student: Student; module: string };
type Place = { module: string; field: string };

const worldOf = ({ tab }: Seat) => tab.device.world;
const loginsOf = ({ tab }: Seat) =>
  [...(tab.page?.firebase.connections.values() ?? [])].map(({ login }) => login);

/** What each kind of step does at its tab. A step that does not apply there does nothing. */
export const STEPS = {
  // The student
  arrive: (seat: Seat) => seat.arrive(),
  answer: (seat: Seat, { module, field }: Place) =>
    seat.answer(module, field, [11, 1, NOT_APPLICABLE, 2, 3, 4, 5]),
  clear: (seat: Seat, { module, field }: Place) => seat.answer(module, field, [0]),
  type: (seat: Seat, { module, field }: { module: string; field?: string }) =>
    seat.type(module, field),
  erase: (seat: Seat, { module, field = COMMENT }: { module: string; field?: string }) =>
    seat.answer(module, field, ['']),
  putBack: (seat: Seat) => seat.putBack(),
  leaveField: ({ tab }: Seat) => tab.page?.gesture(typingEnded()),
  submit: (seat: Seat) => seat.submit(),
  changeSurvey: (seat: Seat) => seat.changeSurvey(),
  answerRefusals: (seat: Seat, { choice }: { choice: 'resend' | 'dismiss' }) =>
    seat.answerRefusals(choice),
  signOut: (seat: Seat, { choice }: { choice: SignOutChoice }) => seat.signOut(choice),
  async switchUser(
    seat: Seat,
    { how, keep }: { how: 'signOut' | 'idle' | 'closeTab'; keep?: boolean },
  ) {
    if (keep) seat.keeps = true;
    await seat.leave(how);
    seat.tab.nextStudent = seat.tab.nextStudent === 'ann' ? 'bob' : 'ann';
    await seat.arrive();
  },
  wait: (seat: Seat, { duration }: { duration: number }) => worldOf(seat).scheduler.pass(duration),

  // The browser
  reload: ({ tab }: Seat) => tab.load(),
  closeTab: ({ tab }: Seat) => tab.close(),
  restoreTab({ tab }: Seat) {
    if (!tab.page) tab.load({ restored: true });
  },
  crashBrowser: ({ tab }: Seat) => tab.device.tabs.forEach((each) => each.close()),
  storage: ({ tab }: Seat, { health }: { health: DiskHealth }) => tab.device.disk.setHealth(health),
  localStorage: ({ tab }: Seat, { full }: { full: boolean }) =>
    tab.device.setLocalStorageFull(full),

  // The network
  network: ({ tab }: Seat, { state }: { state: LinkState }) => tab.device.link.set(state),
  breakSockets: ({ tab }: Seat, { how }: { how: Break }) => tab.device.link.breakSockets(how),
  loseAck: ({ tab }: Seat, { how }: { how: Break }) => (tab.device.link.losesNextAck = how),

  // The server
  serverFull: ({ tab }: Seat, { full }: { full: boolean }) => tab.device.link.setFull(full),
  expireToken(seat: Seat, { announced }: { announced: boolean }) {
    for (const login of loginsOf(seat)) login.expireToken(announced);
  },
  revokeSignIn(seat: Seat) {
    for (const login of loginsOf(seat)) {
      worldOf(seat).revoked.add(login.signIn.id);
      login.expireToken(true);
    }
  },

  // The office
  period: (seat: Seat, { state }: { state: Period }) => worldOf(seat).college.setPeriod(state),
  midtermPeriod(seat: Seat, { state }: { state: Period }) {
    const { college } = worldOf(seat);
    if (college.labels.includes(MIDTERM_LABEL)) college.setPeriod(state, MIDTERM_LABEL);
  },
  moduleDates: (seat: Seat, { module, state }: { module: string; state: OwnPeriod }) =>
    worldOf(seat).college.setOwnDates(module, state),
  forms: (seat: Seat, { module, forms }: { module: string; forms: Forms }) =>
    worldOf(seat).college.setForms(module, forms),
  moreTime: (seat: Seat, { student, module }: { student: Student; module?: string }) =>
    worldOf(seat).college.giveMoreTime(student, module),
  reopen: (seat: Seat, { student }: { student: Student }) => worldOf(seat).college.reopen(student),
  importQuestions: (seat: Seat, options: ImportOptions) =>
    worldOf(seat).questionImport.start(options),
  addLecturer: (seat: Seat, { student, module, lecturer }: Enrolment & { lecturer: string }) =>
    worldOf(seat).college.addLecturer(student, module, lecturer),
  removeLecturer: (seat: Seat, { student, module }: Enrolment) =>
    worldOf(seat).college.removeLecturer(student, module),
  removeModule: (seat: Seat, { student, module }: Enrolment) =>
    worldOf(seat).college.removeModule(student, module),
  restoreModule: (seat: Seat, { student, module }: Enrolment) =>
    worldOf(seat).college.restoreModule(student, module),
};

export type StepKind = keyof typeof STEPS;
