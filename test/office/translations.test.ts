import { existsSync, mkdirSync, readFileSync } from 'node:fs';
import { readQuestionFile } from '../../src/office/core/setup/questions/file';
import { forTerminal } from '../../src/office/cli/wording';
import { compileCatalogue } from '../../src/site/catalogue';
import { example, PERIOD, record, useOffice } from './support';

const office = useOffice();

async function read(lines, choices = {}) {
  const cautions = [];
  const bytes = Buffer.from(lines.join('\n'));
  const onCaution = (note) => cautions.push(forTerminal(note, ''));
  return { ...(await readQuestionFile({ name: 'q.csv', bytes, choices, onCaution })), cautions };
}

const settle = (settings) => office.write('survey.settings.json', JSON.stringify(settings));

describe('a questions file', () => {
  it('gives words that rows share to all of them, from one row', async () => {
    const { questions, sections, cautions } = await read([
      'Section,Section title,Statement,Not applicable,Question (DE),Section title (de),Options (de),Not applicable (de)',
      'A,Aims,Clear,yes,Klar,,,ja',
      'A,,Fair,yes,,Ziele,a | b | c | d | e,Entfällt',
      'G,,Why?,,Warum?,,,',
    ]);
    const shared = { options: [...'abcde'], notApplicableLabel: 'Entfällt' };
    expect(questions.map(({ translations }) => translations.de)).toEqual([
      { description: 'Klar', ...shared },
      shared,
      { description: 'Warum?' },
    ]);
    expect(sections[0].translations).toEqual({ de: { description: 'Ziele' } });
    expect(cautions).toEqual([]);
  });

  it('is in its first language where every heading names one', async () => {
    const { questions } = await read([
      'Section,Statement (de),Options (de),Statement (zh-hant),Options (zh_Hant)',
      'A,Klar,Nein | Ja,清楚,否 | 是',
    ]);
    expect(questions[0]).toMatchObject({
      language: 'de',
      description: 'Klar',
      options: ['Nein', 'Ja'],
    });
    expect(questions[0].translations).toEqual({
      'zh-Hant': { description: '清楚', options: ['否', '是'] },
    });
  });

  it('is refused, by row, where a translation does not fit', async () => {
    const reading = read([
      'Section,Statement,Options,Options (de),Caption (de),Not applicable (de)',
      'A,One,Bad | Fair | Good,Schlecht | Gut,,',
      'A,Two,Bad | Good,Gut | Gut,Hinweis,',
      'A,Three,,a | b | c | d | e,,Entfällt',
      'A,Four,,e | d | c | b | a,,',
    ]);
    await expect(reading).rejects.toThrow(
      [
        'Row 2: "Options (de)" has 2 options, but the question has 3.',
        'Row 3: "Options (de)" offers "Gut" twice.',
        'Row 3: "Section caption (de)" translates something that the file does not have.',
        'Row 4: "Not applicable (de)" translates something that the file does not have.',
        'Row 5: "Options (de)" differs from the translation of the same words above.',
      ].join('\n'),
    );
  });

  it.each([
    'Statement_de',
    'StatementDE',
    'Statement [fr]',
    'Statement (German)',
    'Statement (cn)',
    'Statment (de)',
    'Deutsch',
    '中文',
    'Arabic text',
    'Translation',
  ])('warns that "%s" is not read', async (heading) => {
    const { cautions } = await read([`Section,Statement,${heading}`, 'A,Clear,Klar']);
    expect(cautions).toEqual([expect.stringContaining('head it as in "Statement (de)"')]);
  });

  it('takes no other column for a translation, unless it is told to', async () => {
    const lines = ['Section,Statement,Question ID,Notes,Deutsch', 'A,Clear,7,Old,Klar'];
    const { questions, cautions } = await read(lines, { column: [['Statement (de)', 'Deutsch']] });
    expect(questions[0].translations).toEqual({ de: { description: 'Klar' } });
    expect(cautions).toEqual([]);
  });
});

describe('an import', () => {
  it('says what students of each language will miss', async () => {
    settle({ languages: ['en', 'de', 'ar'] });
    const file = office.write(
      'q.csv',
      'Section,Statement,Statement (de),Statement (fr)\nA,Clear,Klar,Clair\nA,Fair,,Juste',
    );
    const { out, err } = await office.succeed('import', 'questions', file);
    expect(out).toContain('The translation into German (de) is new.');
    expect(err).toContain('No student sees the translation into French (fr)');
    expect(err).toContain('Students who choose German (de) see untranslated words in q2.');
    expect(err).toContain(
      'Students who choose Arabic (ar) see untranslated words in all questions.',
    );
    expect(err).not.toContain('English');
  });

  it('corrects the translation of an answered question, and changes no result', async () => {
    settle({ languages: ['en', 'de', 'zh', 'ar'], minResponses: 1 });
    const text = readFileSync(example('translated/questions.csv'), 'utf8');
    const first = await office.succeed('import', 'questions', office.write('q.csv', text));
    expect(first.err).not.toMatch(/untranslated|not read/);
    const answers = { q1: 4, q2: -1, q3: 2, q4: 'Gut', submitted: true };
    await office.put(`Survey/${PERIOD}/ann@college-example/M1`, record('M1', answers));
    await office.put(`surveyperiod/${PERIOD}`, { start: '01/10/2026', closed: '31/10/2026' });
    let exports = 0;
    async function summary() {
      const name = `summary-${++exports}.csv`;
      await office.succeed('export', 'summary', '--out', name);
      return office.read(name);
    }
    const before = await summary();
    expect(before).toContain('The pace was:');

    office.write('q.csv', text.replace('Genau richtig', 'Angemessen'));
    const { out } = await office.succeed('import', 'questions', 'q.csv');
    expect(out).toContain('The translation into German (de) changes in q3.');
    const stored = await office.get(`Questionnaire/${PERIOD}`);
    expect(stored.Question.q03.translations.de.options[1]).toBe('Angemessen');
    expect(stored).not.toHaveProperty('changedAt');
    expect(await summary()).toBe(before);

    await office.succeed('archive', '--confirm', PERIOD);
    expect(await summary()).toBe(before);
  });

  it('only adds to what a page of 3.0.1 reads', async () => {
    const stored = async (text) => {
      await office.succeed('import', 'questions', office.write('q.csv', text));
      return office.get(`Questionnaire/${PERIOD}`);
    };
    const plain = await stored('Section,Statement\nA,Clear');
    const translations = { de: { description: 'Klar', options: [...'abcde'] } };
    expect(
      await stored('Section,Statement,Statement (de),Options (de)\nA,Clear,Klar,a|b|c|d|e'),
    ).toEqual({ ...plain, Question: { q01: { ...plain.Question.q01, translations } } });
  });
});

describe("a college's catalogues", () => {
  const firebase = {
    projectId: 'p',
    apiKey: 'k',
    authDomain: 'p.firebaseapp.com',
    databaseURL: 'https://p.firebaseio.com',
  };
  const entry = (id, text) => `msgid "${id}"\nmsgstr "${text}"\n\n`;
  const built = (tag) => JSON.parse(office.read(`out/public/languages/${tag}.json`));

  beforeEach(() => {
    for (const name of ['languages', 'built-site/languages'])
      mkdirSync(office.path(name), { recursive: true });
    office.write('built-site/index.html', '');
    office.write('built-site/languages/messages.pot', readFileSync('locales/messages.pot'));
    for (const tag of ['de', 'zh']) {
      const catalogue = compileCatalogue(readFileSync(`locales/${tag}.po`, 'utf8'));
      office.write(`built-site/languages/${tag}.json`, JSON.stringify(catalogue));
    }
  });

  it('correct the product’s, and add a language', async () => {
    settle({ firebase, languages: ['en', 'de-CH', 'fr'] });
    office.write('languages/de-CH.po', entry('Next', 'Wiiter') + entry('Nxt', 'x'));
    office.write('languages/fr.po', `${entry('Next', 'Suivant')}#, fuzzy\n${entry('Back', 'Dos')}`);
    office.write('languages/it.po', '');
    const { err } = await office.succeed('build', '--out', 'out');
    expect(built('de-CH')).toMatchObject({ Next: ['Wiiter'], Back: ['Zurück'] });
    expect(built('fr')).toEqual({ Next: ['Suivant'] });
    expect(existsSync(office.path('out/public/languages/zh.json'))).toBe(false);
    expect(err).toMatch(/fr\.po lacks \d+ messages/);
    expect(err).toContain('de-CH.po has "Nxt"');
    expect(err).toContain('it.po is not used');
  });

  it.each([
    ['msgid "Next"\nmsgstr "Weiter\n', 'End-of-line within string'],
    [entry('Closes {date}', 'Endet {datum}'), '"Closes {date}": The English has no {datum}.'],
    [entry('Closes {date}', 'Endet'), 'It lacks {date}.'],
    [entry('Closes {date}', 'Endet {date'), 'The translation of "Closes {date}"'],
    [entry('{count}', '{count, plural, one {x}}'), 'needs the form "other"'],
    [entry('Next', 'a') + entry('Next', 'b'), 'Duplicate msgid'],
    ['Next;Weiter', ''],
    [Buffer.from(entry('Back', 'Zurück'), 'latin1'), 'utf-8'],
  ])('stop the build when one is broken: %#', async (text, reason) => {
    settle({ firebase, languages: ['de'] });
    office.write('languages/de.po', text);
    const message = await office.fail('build', '--out', 'out');
    expect(message).toContain('de.po cannot be used');
    expect(message).toContain(reason);
    expect(existsSync(office.path('out'))).toBe(false);
  });

  it('are needed for a language or a script that the product lacks', async () => {
    settle({ firebase, languages: ['zh-Hant'] });
    expect(await office.fail('serve')).toContain('lists zh-Hant, which has no catalogue. Copy');
  });

  it.each([[[]], [['de', 'de']], [['German']], [['DE']], ['de']])(
    'cannot be listed as %j',
    async (languages) => {
      settle({ firebase, languages });
      expect(await office.fail('build', '--out', 'out')).toContain('Setting "languages" must be');
    },
  );
});
