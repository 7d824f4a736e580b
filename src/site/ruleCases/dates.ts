import { paths } from '../../domain/paths';
import type { Settings } from '../../domain/settings';
import { storedWindow } from '../../domain/surveyWindow';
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

/** Every instant is an hour from a boundary, so the caller's clock need not be exact. */
export function dateCases(settings: Settings, now: number): RuleCase[] {
  const { graceHours } = settings;
  const inHours = (opens: number, closes: number) =>
    storedWindow(
      {
        start: '01/10/2030',
        closed: '31/10/2030',
        opensAt: now + opens * HOUR,
        closesAt: now + closes * HOUR,
      },
      settings,
    );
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
