import { readFile, stat } from 'node:fs/promises';
import { legacyHookDecode } from '@exodus/bytes/encoding.js';
import { parseTemplate, type Template } from '../../core/mail/template';
import { cannot, messageOf } from '../failure';

const MAX_BYTES = 50_000;

export async function readTemplate(file: string): Promise<Template> {
  const { size } = await stat(file).catch(cannot('read', file));
  const bytes = size <= MAX_BYTES && (await readFile(file).catch(cannot('read', file)));
  try {
    if (!bytes) throw new Error('It is over 50 kB.');
    const text = legacyHookDecode(bytes, 'utf-8');
    if (/[\0\ufffd]/.test(text)) throw new Error('Save it as plain text, in UTF-8.');
    return parseTemplate(text);
  } catch (cause) {
    throw new Error(`The template in ${file} cannot be used. ${messageOf(cause)}`, { cause });
  }
}
