import { storedWindow } from '../../src/domain/surveyWindow';
import { HOUR } from '../../src/domain/time';
import { OPEN, PERIOD, RECORDS, useRules } from './harness';

const { admin, ann, configure } = useRules();

const answer = () => ann().update(OPEN, { q1: 4 });

/** Both are in hours from now. */
const setWindow = (opens: number, closes: number) =>
  admin().put(
    PERIOD,
    storedWindow({
      start: '01/10/2030',
      closed: '31/10/2030',
      opensAt: Date.now() + opens * HOUR,
      closesAt: Date.now() + closes * HOUR,
    }),
  );

describe('the survey window', () => {
  it.each([
    ['before it opens', 1, 100, 'refused'],
    ['while it is open', -1, 1, 'allowed'],
    ['within the grace', -100, -23, 'allowed'],
    ['after the grace', -100, -25, 'refused'],
  ])('judges a write %s', async (_, opens, closes, verdict) => {
    await setWindow(opens, closes);
    expect(await answer()).toBe(verdict);
    expect(await ann().update(OPEN, { submitted: true })).toBe(verdict);
    expect(await ann().read(RECORDS)).toBe('allowed');
  });

  it('takes its grace from the settings', async () => {
    await configure({ graceHours: 0.5 });
    await setWindow(-100, -1);
    expect(await answer()).toBe('refused');
  });

  it.each([
    ['start', 1, 100, 'allowed'],
    ['closed', 1, 100, 'refused'],
    ['closed', -100, -25, 'allowed'],
    ['start', -100, -25, 'refused'],
  ])('drops only the instant of a %s edited by hand', async (date, opens, closes, verdict) => {
    await setWindow(opens, closes);
    await admin().patch(PERIOD, { [date]: '15/10/2030' });
    expect(await answer()).toBe(verdict);
  });

  it.each([
    ['is missing', null],
    ['has only dates', { start: '01/01/2000', closed: '02/01/2000' }],
    ['has a mistyped instant', { closed: 'x', closesAtText: 'x', closesAt: 'soon' }],
  ])('does not restrict when it %s', async (_, period) => {
    await admin().put(PERIOD, period);
    expect(await answer()).toBe('allowed');
  });
});
