/** `npm run messages` adds new messages to the catalogues, where they must then be translated. */
import { readFileSync } from 'node:fs';
import { findMessages } from '../scripts/findMessages';
import { compileCatalogue, readPo } from '../src/site/catalogue';

const { messages, unmarked } = findMessages();
const read = (name) => readFileSync(`locales/${name}`, 'utf8');

it('passes all text of the students’ screens through t()', () => {
  expect(unmarked).toEqual([]);
});

it('has every message in the template', () => {
  expect([...readPo(read('messages.pot')).keys()].sort()).toEqual(messages);
});

it.each(['ar', 'de', 'zh'])('has every message in %s, with all its plural forms', (language) => {
  const catalogue = compileCatalogue(read(`${language}.po`));
  expect(Object.keys(catalogue).sort()).toEqual(messages);

  // No count that has a message of its own is 0.
  const needed = new Set([1, 2, 3, 11, 100].map((n) => new Intl.PluralRules(language).select(n)));
  for (const message of messages.filter((text) => text.startsWith('{count, plural'))) {
    const forms = [...catalogue[message]].find((token) => token[1] === 'plural')?.[2];
    const given = forms ? Object.keys(forms) : ['other'];
    expect([message, [...needed].filter((form) => !given.includes(form))]).toEqual([message, []]);
  }
});
