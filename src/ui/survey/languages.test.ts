import { readFileSync } from 'node:fs';
import { startAnswering } from '../../../test/support/sagaHarness';
import { english } from '../../domain/language';
import { closestTo } from '../../domain/languageTags';
import { SECOND } from '../../domain/time';
import { translatorOf } from '../../domain/translator';
import { compileCatalogue } from '../../site/catalogue';
import { selectModule } from '../../store/modules/selectors';
import { selectEntries } from '../../store/outbox/selectors';
import { selectQuestions } from '../../store/questionnaire/selectors';
import { wordsOfState } from './useWords';

const [de, ar, zh] = ['de', 'ar', 'zh'].map((tag) =>
  translatorOf(tag, compileCatalogue(readFileSync(`locales/${tag}.po`, 'utf8'))),
);

it('counts and dates in each language', () => {
  const answers = (t, n) => t.plural(n, '{count} answer', '{count} answers');
  expect([1, 2, 3, 11].map((n) => answers(ar, n))).toEqual([
    'إجابة واحدة',
    'إجابتان',
    '3 إجابات',
    '11 إجابة',
  ]);
  expect([english, de, zh].map((t) => answers(t, 2))).toEqual([
    '2 answers',
    '2 Antworten',
    '2 个答案',
  ]);
  expect([english, de, zh].map((t) => t.date('1/02/2027, 09:05:00'))).toEqual([
    '1/02/2027, 09:05:00',
    '01.02.2027 09:05:00',
    '2027年2月1日 09:05:00',
  ]);
});

it('keeps a student’s text as it is, in its own direction', () => {
  const text = String.raw`C:\x41 \u0041 {text} $& #`;
  expect([english, de, ar].map((t) => t('“{text}”', { text }))).toEqual([
    `“${text}”`,
    `„${text}“`,
    `«\u2068${text}\u2069»`,
  ]);
  expect(de('constructor')).toBe('constructor');
});

it.each([
  ['de-AT', 'de'],
  ['zh-TW', 'zh-Hant'],
  ['zh-CN', 'zh'],
  ['fr', undefined],
])('gives a reader of %s the language %s', (wanted, found) => {
  expect(closestTo(wanted, ['en', 'zh', 'zh-Hant', 'de'])).toBe(found);
});

it('sends an answer that waited while its question was translated, and marks what is not', async () => {
  const app = await startAnswering();
  app.network.set('down');
  app.rate('q1', 4);
  const [{ key, description }] = app.select(selectQuestions);
  const translations = { de: { description: 'Klar', options: ['too', 'few'] } };
  app.admin.patch(`Question/${key}`, { translations });
  app.network.set('fast');
  await app.pass(30 * SECOND);
  expect(app.select(selectEntries)).toEqual([]);
  expect(selectModule(app.state(), 'ART101').answers.q1).toBe(4);

  const [question] = app.select(selectQuestions);
  const [inGerman, inArabic] = [de, ar].map((t) => wordsOfState(app.state(), t));
  expect(inGerman.of(question, 'description')).toEqual({ children: 'Klar' });
  expect(inGerman.labelsOf(question)).toHaveLength(5);
  expect(inArabic.of(question, 'description')).toEqual({
    children: description,
    lang: 'en',
    dir: 'ltr',
  });
});
