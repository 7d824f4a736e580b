import { paths } from '../../domain/paths';
import { DATES } from '../../domain/questionnaire';
import type { Settings } from '../../domain/settings';
import { storedWindow, storedZone } from '../../domain/surveyWindow';
import { HOUR } from '../../domain/time';
import { allowed, read, refused, update, type RuleCase } from './ruleCase';
import { LABEL, OPEN, PERIOD, RECORDS } from './scratch';
import { FORMATS } from '../../domain/formats';

const RATE = update(OPEN, { q1: 4 });
const SUBMIT = update(OPEN, { submitted: true });

const casesWhen = (judged: typeof allowed, when: string, given: RuleCase['given']) => [
  judged(`answering ${when}`, RATE, { given }),
  judged(`submitting ${when}`, SUBMIT, { given }),
  allowed(`reading their records ${when}`, read(RECORDS), { given }),
];

const opening = (now: number, hours: number) => ({
  start: '01/10/2030',
  opensAt: now + hours * HOUR,
});
const closing = (now: number, hours: number) => ({
  closed: '31/10/2030',
  closesAt: now + hours * HOUR,
});

/** Every instant is an hour from a boundary, so the caller's clock need not be exact. */
export function dateCases(settings: Settings, now: number): RuleCase[] {
  const { graceHours } = settings;
  const inHours = (opens: number, closes: number) =>
    storedWindow({ ...opening(now, opens), ...closing(now, closes) }, settings);
  const early = inHours(1, 100);
  const late = inHours(-graceHours - 100, -graceHours - 1);
  const byHand = '15/10/2030';
  const periods: [typeof allowed, when: string, period: unknown][] = [
    [refused, 'in a period that has no dates', null],
    [refused, 'before the start', early],
    [allowed, 'while the survey is open', inHours(-1, 1)],
    [allowed, 'within the grace', inHours(-graceHours - 100, -graceHours + 1)],
    [refused, 'after the grace', late],
    [allowed, 'early, with the start edited by hand', { ...early, start: byHand }],
    [refused, 'early, with the close edited by hand', { ...early, closed: byHand }],
    [allowed, 'late, with the close edited by hand', { ...late, closed: byHand }],
    [refused, 'late, with the start edited by hand', { ...late, start: byHand }],
    [allowed, 'with dates stored only as text', { start: '01/01/2000', closed: '02/01/2000' }],
    [allowed, 'with dates that cannot be parsed', { start: 'soon', closed: '' }],
    [allowed, 'with a mistyped instant', { closed: 'x', closesAtText: 'x', closesAt: 'soon' }],
  ];
  return [
    ...periods.flatMap(([judged, when, period]) => casesWhen(judged, when, { [PERIOD]: period })),
    ...casesWhen(refused, 'in a survey of an unknown format', {
      [paths.surveyFormat(LABEL)]: FORMATS.survey + 1,
    }),
    ...casesWhen(refused, 'once archiving has begun', { [paths.closing(LABEL)]: true }),
  ];
}

export function moduleDateCases(settings: Settings, now: number): RuleCase[] {
  const past = -settings.graceHours - 1;
  const own = (dates: object) => ({ [`${OPEN}/${DATES}`]: { ...dates, ...storedZone(settings) } });
  const survey = (opens: number, closes: number) => ({
    [PERIOD]: storedWindow({ ...opening(now, opens), ...closing(now, closes) }, settings),
  });
  const early = survey(1, 100);
  const late = survey(past - 100, past);
  const opened = own(opening(now, -1));
  const unclosed = own(closing(now, 1));
  const closed = own(closing(now, past));
  const situations: [typeof allowed, when: string, given: RuleCase['given']][] = [
    [refused, 'before its own start', own(opening(now, 1))],
    [allowed, 'within its own grace', own(closing(now, past + 2))],
    [refused, 'after its own grace', closed],
    [allowed, 'that opens before the survey', { ...early, ...opened }],
    [allowed, 'that closes after the survey', { ...late, ...unclosed }],
    [refused, "with only its own close, before the survey's start", { ...early, ...unclosed }],
    [refused, "with only its own start, after the survey's grace", { ...late, ...opened }],
    [refused, 'of a survey that has no dates', { [PERIOD]: null, ...unclosed }],
  ];
  return [
    ...situations.map(([judged, when, given]) =>
      judged(`answering in a module ${when}`, RATE, { given }),
    ),
    refused('submitting a module after its own grace', SUBMIT, { given: closed }),
    allowed(
      'submitting beside a module that has closed',
      update(`${RECORDS}/OPEN2`, { submitted: true }),
      { given: closed },
    ),
  ];
}
