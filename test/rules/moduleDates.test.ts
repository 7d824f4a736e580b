/** More time is stored outside the scratch period, so these cannot be among the rule cases. */
import { DEFAULT_SETTINGS } from '../../src/domain/settings';
import { HOUR } from '../../src/domain/time';
import { OPEN, useRules } from './harness';

const { admin, ann } = useRules();

const ID = 'AY2030/Semester1';
const EXTENSION = `Extension/ann,b,lee@college,example/${ID}`;
const closing = (hoursAfterGrace: number) => ({
  closed: '31/10/2030',
  closesAt: Date.now() - (DEFAULT_SETTINGS.graceHours + hoursAfterGrace) * HOUR,
});
const rate = () => ann().update(OPEN, { q1: 4 });

async function rateWith(moreTime: object) {
  await admin().put(EXTENSION, moreTime);
  return rate();
}

const forEachKind = async () => [
  await rateWith(closing(-1)),
  await rateWith({ modules: { OPEN1: closing(-1) } }),
  await rateWith({ modules: { OPEN1: closing(1), OPEN2: closing(-1) } }),
];

it('extends a module with its own closing day only by more time in that module', async () => {
  await admin().put(`${OPEN}/_dates`, closing(1));
  expect(await forEachKind()).toEqual(['refused', 'allowed', 'refused']);
});

it('extends any other module only by more time in the survey', async () => {
  await admin().put(`surveyperiod/${ID}`, { ...closing(1), closesAtText: '31/10/2030' });
  await admin().put(`${OPEN}/_dates`, { start: '01/10/2020', opensAt: 1 });
  expect(await forEachKind()).toEqual(['allowed', 'refused', 'refused']);
});

it("gives a margin to a module's instants that were made for another zone", async () => {
  const dates = { ...closing(25), start: '01/10/2030', opensAt: Date.now() + 25 * HOUR };
  await admin().put(`${OPEN}/_dates`, { ...dates, timeZone: 'Europe/London' });
  expect(await rate()).toBe('allowed');
  await admin().patch(`${OPEN}/_dates`, closing(27));
  expect(await rate()).toBe('refused');
});
