/** Apart from language.ts, so that only a college with other languages downloads Lingui. */
import { setupI18n, type Messages } from '@lingui/core';
import { english, pluralKey, type Translator, type Values } from './language';
import { directionOf } from './languageTags';

/** Compiled messages, by their English. */
export type Catalogue = Messages;

export function translatorOf(language: string, catalogue: Catalogue): Translator {
  const i18n = setupI18n({ locale: language, messages: { [language]: catalogue } });
  const dir = directionOf(language);

  /** A name or a code keeps its own direction inside a sentence. */
  const isolated = (text: string) => (dir === 'rtl' ? `\u2068${text}\u2069` : text);
  /** Lingui decodes escapes such as \x41 in its result, so a value's backslashes are escaped. */
  const literal = (text: string) => isolated(text.replaceAll('\\', '\\x5c'));

  const has = (key: string) => Object.hasOwn(catalogue, key);

  function lookUp(key: string, values: Values = {}) {
    if (!has(key)) return undefined;
    const entries = Object.entries(values).map(
      ([name, value]) => [name, typeof value === 'string' ? literal(value) : value] as const,
    );
    return i18n._(key, Object.fromEntries(entries));
  }

  // The same calendar and digits as the college's own notices, and as the module codes.
  const style = { timeZone: 'UTC', calendar: 'gregory', numberingSystem: 'latn' };
  const days = new Intl.DateTimeFormat(language, { ...style, dateStyle: 'medium' });

  const t = (message: string, values?: Values) =>
    lookUp(message, values) ?? english(message, values);
  return Object.assign(t, {
    plural: (count: number, one: string, other: string, values?: Values) =>
      lookUp(pluralKey(one, other), { ...values, count }) ??
      english.plural(count, one, other, values),
    date: (stored = '') =>
      stored.replace(/(\d\d?)\/(\d\d?)\/(\d{4}),?/, (_, day: string, month: string, year: string) =>
        days.format(Date.UTC(Number(year), Number(month) - 1, Number(day))),
      ),
    has,
    language,
    dir,
  });
}
