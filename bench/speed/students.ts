import { academicPeriodAt } from '../../src/domain/academicPeriod';
import { paths } from '../../src/domain/paths';
import { DEFAULT_SETTINGS } from '../../src/domain/settings';
import { userKeyOf } from '../../src/domain/student';
import { DEMO_MODULES } from '../../src/office/demo/data';
import type { RestClient } from '../../test/support/rest';

export const label = academicPeriodAt(Date.now(), DEFAULT_SETTINGS).label;

export const recordsOf = (email: string) => paths.records(label, userKeyOf(email));

/** Gives a student that many unanswered modules, and returns their codes in order. */
export async function enrol(admin: RestClient, email: string, count: number): Promise<string[]> {
  const records = Array.from({ length: count }, (_, index) => ({
    modulecode: `MOD${1001 + index}`,
    modulename: DEMO_MODULES[index % DEMO_MODULES.length].modulename,
    submitted: false,
  }));
  await admin.patch('', {
    [recordsOf(email)]: Object.fromEntries(records.map((record) => [record.modulecode, record])),
    [`${paths.roster(label)}/${userKeyOf(email)}`]: { email },
  });
  return records.map(({ modulecode }) => modulecode);
}
