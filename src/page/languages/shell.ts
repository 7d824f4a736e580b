import { PLACEHOLDER, type Translator } from '../../domain/language';

/** Matches the English of a message, whatever its values. */
const patternOf = (message: string) =>
  new RegExp(
    `^${message.replace(/[.*+?^$()|[\]\\]/g, '\\$&').replace(PLACEHOLDER, '(?<$1>.*)')}$`,
    's',
  );

/** Translates the static sign-in screen where it stands, so that its buttons keep working. */
export function translateShell(t: Translator, messages: string[]): void {
  // Plural forms are left out. The longest is first, as a short message may match part of another.
  const withValues = messages
    .filter((message) => /^[^{].*\{\w+\}/.test(message))
    .sort((a, b) => b.length - a.length);

  function translate(text: string): string {
    if (messages.includes(text)) return t(text);
    for (const message of withValues) {
      const values = Object.entries(patternOf(message).exec(text)?.groups ?? {});
      if (values.length > 0) {
        return t(message, Object.fromEntries(values.map(([name, value]) => [name, t(value)])));
      }
    }
    return text;
  }

  for (const element of document.querySelectorAll('#root *')) {
    const texts = [...element.childNodes].filter((node) => node instanceof Text);
    const labels = ['aria-label', 'title'].flatMap((name) => element.getAttributeNode(name) ?? []);
    for (const node of [...texts, ...labels]) {
      node.nodeValue = node.nodeValue?.replace(/\S(.*\S)?/s, translate) ?? '';
    }
  }
  // page.css shows this once the student has signed in.
  document.querySelector('main')?.setAttribute('data-loading', t('Loading...'));
}
