import { EVERYONE, STUDENTS, type Student } from '../world/college';
import type { Device } from '../world/device';
import { MODULES } from '../world/modules';
import type { Page } from '../world/page';
import type { World } from '../world/world';
import { Violation } from './violation';

/** Every comment begins so, which makes one easy to find. */
export const commentOpening = (student: Student) => `${student} says`;

function secretsOf({ college }: World, student: Student) {
  const { email, displayName } = STUDENTS[student];
  return [email, displayName, commentOpening(student), college.outboxKeyOf(student) ?? email];
}

function checkFree(place: string, contents: string, secrets: string[]) {
  const found = secrets.find((secret) => contents.includes(secret));
  if (found) throw new Violation('traces', `"${found}" can be read in ${place}`);
}

/** A tab holds nothing of anyone but the student who is signed in in it. */
export function checkTab(page: Page) {
  const others = EVERYONE.filter((student) => student !== page.student);
  const secrets = others.flatMap((student) => secretsOf(page.world, student));
  if (!page.student) secrets.push(...MODULES);
  checkFree(`${page.tab.name}'s session storage`, page.tab.sessionStorage.contents, secrets);
  checkFree(`${page.tab.name}'s store`, JSON.stringify(page.state), secrets);
}

/** Shared storage names only those who asked to be kept signed in, and shows nobody's survey. */
export function checkDevice(device: Device, kept: Student[]) {
  const secrets = EVERYONE.flatMap((student) =>
    kept.includes(student) ? commentOpening(student) : secretsOf(device.world, student),
  );
  checkFree(`${device.name}'s shared storage`, device.contents, [...secrets, ...MODULES]);
}
