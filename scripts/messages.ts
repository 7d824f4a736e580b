/** Brings the catalogues in `locales` into line with the source, and lists what they lack. */
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { po } from 'gettext-parser';
import { TEMPLATE } from '../src/domain/language';
import { findMessages } from './findMessages';

const { messages, unmarked } = findMessages();
for (const text of unmarked) console.error(`Not passed through t(): ${text}`);

for (const name of readdirSync('locales')) {
  const file = join('locales', name);
  const old = po.parse(readFileSync(file, 'utf8')).translations[''] ?? {};
  const entries = ['', ...messages].map((msgid) => old[msgid] ?? { msgid, msgstr: [''] });
  const headers = {
    'Content-Type': 'text/plain; charset=utf-8',
    ...(name !== TEMPLATE && { Language: basename(name, '.po') }),
  };
  const translations = { '': Object.fromEntries(entries.map((entry) => [entry.msgid, entry])) };
  writeFileSync(file, po.compile({ charset: 'utf-8', headers, translations }, { foldLength: 0 }));
  for (const { msgid, msgstr } of name === TEMPLATE ? [] : entries) {
    if (msgid && !msgstr[0]) console.error(`${file} lacks: ${msgid}`);
  }
}
