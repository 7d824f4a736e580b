/** What BCP 47 tags say about a language. */

/** The tag as it is usually written, such as `zh-Hant`, or undefined if it is no language's. */
export const canonicalTag = (text: string): string | undefined =>
  /^[a-z]{2,3}(-[a-z]{4})?(-[a-z]{2}|-\d{3})?$/i.test(text)
    ? Intl.getCanonicalLocales(text)[0]
    : undefined;

const scriptOf = (tag: string) => new Intl.Locale(tag).maximize().script ?? '';
const isSameLanguage = (a: string, b: string) => a.split('-')[0] === b.split('-')[0];

export const isWrittenAlike = (a: string, b: string): boolean =>
  isSameLanguage(a, b) && scriptOf(a) === scriptOf(b);

/** The best of `tags` for a reader of `wanted`, if any is of that language. */
export function closestTo(wanted: string, tags: readonly string[]): string | undefined {
  const [first, ...others] = tags.filter((tag) => isSameLanguage(tag, wanted));
  // A page's first look-up of a script is slow, and one tag needs none.
  if (others.length === 0) return first;
  return (
    tags.find((tag) => tag === wanted) ?? tags.find((tag) => isWrittenAlike(tag, wanted)) ?? first
  );
}

/** Firefox has no `Intl.Locale.getTextInfo`. */
export const directionOf = (tag: string): 'ltr' | 'rtl' =>
  /Arab|Hebr|Thaa|Syrc|Nkoo|Adlm|Rohg/.test(scriptOf(tag)) ? 'rtl' : 'ltr';

/** The language's name for itself, unless another language is given. */
export const nameOfLanguage = (tag: string, inLanguage = tag): string =>
  new Intl.DisplayNames(inLanguage, { type: 'language' }).of(tag) ?? tag;
