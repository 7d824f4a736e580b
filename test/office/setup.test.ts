import { mkdirSync, readdirSync } from 'node:fs';
import { DEFAULT_SETTINGS } from '../../src/domain/settings';
import { hostingConfig } from '../../src/site/hosting';
import { generateRules } from '../../src/site/rules';
import { useFolder } from './support';

const folder = useFolder();
const json = (name) => JSON.parse(folder.read(name));

const COLLEGE = ['--domain', 'Uni.Example', '--college-name', 'Example University'];
const PROJECT = [
  ...['--project-id', 'demo-uni', '--api-key', 'key'],
  ...['--database-url', 'https://demo-uni-db.region.example'],
];

describe('init', () => {
  test('writes every setting', async () => {
    await folder.succeed('init', ...COLLEGE, ...PROJECT, '--min-responses', '8');
    expect(json('survey.settings.json')).toEqual({
      ...DEFAULT_SETTINGS,
      domain: 'uni.example',
      collegeName: 'Example University',
      divisionName: 'survey office',
      minResponses: 8,
      firebase: {
        projectId: 'demo-uni',
        apiKey: 'key',
        databaseURL: 'https://demo-uni-db.region.example',
        authDomain: 'demo-uni.firebaseapp.com',
      },
    });
  });

  test('asks whom students should contact, unless it is told or is run by a script', async () => {
    const division = () => json('survey.settings.json').divisionName;
    expect((await folder.typing('the Registry', 'init', ...COLLEGE)).err).toContain('Whom?');
    expect(division()).toBe('Registry');
    const told = await folder.typing('x', 'init', ...COLLEGE, '--force', '--division-name', 'Dean');
    expect([told.err, division()]).toEqual([expect.not.stringContaining('Whom?'), 'Dean']);
    expect((await folder.succeed('init', ...COLLEGE, '--force')).err).toContain(
      'Students are told to contact the survey office. The setting divisionName changes that.',
    );
  });

  test.each([
    ['College Logo.svg', 'College Logo.svg'],
    ['./crest.svg', 'crest.svg'],
  ])('takes the logo %s', async (typed, name) => {
    folder.write(name, '<svg/>');
    await folder.succeed('init', ...COLLEGE, '--logo', typed);
    expect(json('survey.settings.json').logo).toBe(name);
  });

  test('replaces a file only with --force', async () => {
    folder.write('survey.settings.json', 'mine');
    expect(await folder.fail('init', ...COLLEGE)).toContain('--force');
    expect(folder.read('survey.settings.json')).toBe('mine');
    await folder.succeed('init', ...COLLEGE, '--force');
    expect(json('survey.settings.json').firebase).toBeNull();
  });

  test.each([
    [['--domain', '@uni.example'], 'Setting "domain"'],
    [['--min-responses', 'five'], 'but is "five"'],
    [['--project-id', 'demo-uni'], '--api-key'],
    [['--logo', 'absent.png'], 'absent.png: there is no such file'],
  ])('refuses %j', async (flags, message) => {
    expect(await folder.fail('init', ...COLLEGE, ...flags)).toContain(message);
    expect(readdirSync(folder.path(''))).toEqual([]);
  });
});

describe('build', () => {
  const PAGE = '<script>boot()</script>';

  beforeEach(async () => {
    mkdirSync(folder.path('built-site'));
    for (const name of ['index.html', 'index.html.br', 'index.html.gz']) {
      folder.write(`built-site/${name}`, PAGE);
    }
    folder.write('crest.svg', '<svg/>');
    await folder.succeed('init', ...COLLEGE, ...PROJECT, '--logo', 'crest.svg');
  });

  test('writes what "firebase deploy" needs, and nothing of an earlier site', async () => {
    await folder.succeed('build', '--out', 'out');
    folder.write('out/public/stale.js', '');
    await folder.succeed('build', '--out', 'out');
    const settings = json('survey.settings.json');
    const site = readdirSync(folder.path('out/public'));
    expect(site).toEqual(['crest.svg', 'index.html', 'settings.json']);
    expect(json('out/public/settings.json')).toEqual({ ...settings, officers: undefined });
    expect(json('out/database.rules.json')).toEqual(generateRules(settings));
    expect(json('out/.firebaserc')).toEqual({ projects: { default: 'demo-uni' } });
    expect(json('out/firebase.json')).toEqual({
      database: [{ instance: 'demo-uni-db', rules: 'database.rules.json' }],
      hosting: { public: 'public', ...hostingConfig(settings, PAGE, []) },
    });
  });

  test("leaves a folder of someone else's files alone", async () => {
    expect(await folder.fail('build', '--out', '.')).toContain('holds other files');
  });

  test('needs a Firebase project', async () => {
    folder.write('survey.settings.json', '\ufeff{}');
    expect(await folder.fail('build', '--out', 'out')).toContain('no Firebase project');
  });
});

test.each([
  [null, 'there is no such file'],
  ['{ "domain": ', 'JSON'],
  ['{ "minResponses": 0 }', 'Setting "minResponses"'],
  [Buffer.from('{ "collegeName": "École" }', 'latin1'), 'utf-8'],
])('named settings of %s are an error that names the cause', async (content, cause) => {
  if (content) folder.write('named.json', content);
  const byFlag = await folder.fail('build', '--out', 'out', '--settings', 'named.json');
  expect(byFlag).toMatch(new RegExp(`named\\.json.*${cause}`, 's'));
  const byVariable = await folder.runWith({ SURVEY_SETTINGS: 'named.json' }, 'build', '--out', 'o');
  expect(byVariable.err).toBe(byFlag);
});

test.each([
  ...['init', 'build', 'serve', 'period', 'status', 'reopen', 'export', 'report'],
  ...['import enrolments', 'import questions'],
])('%s has help that offers --period', async (command) => {
  const { out } = await folder.succeed(...command.split(' '), '--help');
  expect(out).toContain(`Usage: module-survey ${command}`);
  expect(out).toContain('--period');
});
