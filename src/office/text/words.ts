import { periodOfLabel, type Calendar } from '../../domain/academicPeriod';
import { nameOf, periodOf } from '../../domain/surveyId';
import { localTime, type Zone } from '../../domain/time';

const numberFormat = new Intl.NumberFormat('en-GB');

/** Most are small whole numbers, for which `Intl` would only take time. */
export const formatNumber = (n: number): string =>
  Number.isInteger(n) && n >= 0 && n < 1000 ? String(n) : numberFormat.format(n);

/**
 * Rounds halves away from zero. A mean of 3.025 is stored as a little less, which `toFixed` rounds
 * down, so what is within a rounding error of a half counts as one.
 */
export function rounded(value: number, decimals: number): number {
  const scale = 10 ** decimals;
  return (Math.sign(value) * Math.round(Math.abs(value) * scale + 1e-10)) / scale;
}

export const counted = (n: number, noun: string): string =>
  `${formatNumber(n)} ${noun}${n === 1 ? '' : 's'}`;

const MAX_LISTED = 20;

/** A list for a message. A long one is cut short. */
export function listed(items: string[]): string {
  const more = items.length - MAX_LISTED;
  return (
    items.slice(0, MAX_LISTED).join(', ') + (more > 0 ? ` and ${formatNumber(more)} more` : '')
  );
}

export const quoted = (items: string[]): string => listed(items.map((item) => `"${item}"`));

/** Imported results do not say how many were enrolled, and have 0 for that. */
export const outOf = (part: number, whole: number): string =>
  formatNumber(part) + (whole > 0 ? ` of ${formatNumber(whole)}` : '');

/** Rounded, except that only none is 0% and only all is 100%. */
export function percent(part: number, whole: number): string {
  if (part === 0) return '0%';
  if (whole === 0) return 'unknown';
  if (part === whole) return '100%';
  return `${Math.min(99, Math.max(1, Math.round((100 * part) / whole)))}%`;
}

/** The month is a word, so that a date typed month first is noticed. */
export const dayInWords = (instant: number, zone: Zone): string =>
  localTime(instant, zone).format('D MMMM YYYY');

export const timeInWords = (instant: number, zone: Zone): string =>
  localTime(instant, zone).format('D MMMM YYYY [at] HH:mm');

/** `AY2026/Semester1` as `AY2026/2027, Semester 1`. */
export function periodInWords(label: string, calendar: Calendar): string {
  const { year, semester } = periodOfLabel(label, calendar);
  return `${year}, Semester ${semester}`;
}

/** `AY2026/Semester1` as `2026/27 Sem 1`, for under a chart. */
export function periodInShort(label: string, calendar: Calendar): string {
  const { year, semester } = periodOfLabel(label, calendar);
  return `${year.slice('AY'.length).replace(/\/\d\d/, '/')} Sem\u00a0${semester}`;
}

/** A survey as messages name it: `AY2026/Semester1`, or `AY2026/Semester1 (midterm)`. */
export const surveyInWords = (id: string): string =>
  nameOf(id) ? `${periodOf(id)} (${nameOf(id)})` : id;

/** One line, with single spaces and none of the invisible characters that pasting brings. */
export const tidy = (text: string): string =>
  text
    .normalize('NFC')
    .replace(/[\u00ad\u200b\u200e\u200f\u2060]/g, '')
    .replace(/[\s\p{Cc}]+/gu, ' ')
    .trim();

/** A total order that is the same on every machine. */
export const byText = (a: string, b: string): number => Number(a > b) - Number(a < b);

const natural = new Intl.Collator('en', { numeric: true });

/** CS2 before CS10. */
export const byCode = (a: string, b: string): number => natural.compare(a, b) || byText(a, b);
