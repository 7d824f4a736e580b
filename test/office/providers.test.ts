import { checkProviders } from '../../src/office/cli/check/providers';
import { accountCases } from '../support/accountCases';
import { MICROSOFT_ONLY } from '../support/auth';
import { startBackend } from '../support/backend';
import { useFolder } from './support';

describe('init', () => {
  const folder = useFolder();
  const COLLEGE = [
    'init',
    '--domain',
    'uni.example',
    '--college-name',
    'U',
    '--division-name',
    'Q',
  ];
  const PROJECT = ['--project-id', 'p', '--api-key', 'k', '--database-url', 'https://p.example'];

  test('lists the providers, each with what is its own', async () => {
    const { err } = await folder.succeed(
      ...[...COLLEGE, ...PROJECT, '--sign-in', 'microsoft, saml.uni=Campus ID'],
      ...['--tenant', 'uni.example', '--sign-out-url', 'https://id.uni.example/out'],
    );
    expect(err).toBe('');
    expect(JSON.parse(folder.read('survey.settings.json')).signIn).toEqual([
      { provider: 'microsoft', tenant: 'uni.example' },
      { provider: 'saml.uni', label: 'Campus ID', signOutUrl: 'https://id.uni.example/out' },
    ]);
  });

  test('warns of Microsoft with no tenant', async () => {
    const { err } = await folder.succeed(...COLLEGE, ...PROJECT, '--sign-in', 'microsoft');
    expect(err).toContain('Microsoft has no tenant');
  });

  test.each([
    [['--sign-in', 'azure'], 'must be google, microsoft, oidc.NAME or saml.NAME, but is "azure"'],
    [['--tenant', 'uni.example'], '--tenant needs --sign-in microsoft'],
    [['--sign-out-url', 'https://id.example'], 'needs exactly one OIDC or SAML provider'],
  ])('refuses %j', async (flags, message) => {
    expect(await folder.fail(...COLLEGE, ...flags)).toContain(message);
  });
});

describe("the check of a project's providers", () => {
  const OIDC = [{ provider: 'oidc.uni' }];
  const on = (...ids) => ids.map((id) => ({ name: `projects/1/configs/${id}`, enabled: true }));
  const SOUND = {
    config: { emailPrivacyConfig: { enableImprovedEmailPrivacy: true } },
    defaultSupportedIdpConfigs: on('microsoft.com', 'google.com'),
  };
  const OWN = { defaultSupportedIdpConfigs: undefined, oauthIdpConfigs: on('oidc.uni') };

  test.each([
    [MICROSOFT_ONLY, {}, null],
    [OIDC, OWN, null],
    [[{ provider: 'microsoft', tenant: 'Organizations' }], {}, /no tenant/],
    [
      MICROSOFT_ONLY,
      { defaultSupportedIdpConfigs: [{ name: 'a/microsoft.com' }] },
      /microsoft.com, which/,
    ],
    [
      MICROSOFT_ONLY,
      { config: { signIn: { email: { enabled: true } } } },
      /through Email\/Password/,
    ],
    [MICROSOFT_ONLY, { config: { signIn: { allowDuplicateEmails: true } } }, /no address/],
    [OIDC, { ...OWN, config: {} }, /can change their address/],
    [OIDC, { ...OWN, defaultSupportedIdpConfigs: on('github.com') }, /through github.com/],
    [
      [{ provider: 'saml.uni' }],
      { defaultSupportedIdpConfigs: [], inboundSamlConfigs: on('saml.uni') },
      /no sign-out/,
    ],
  ])('of %j with %j finds %s', async (signIn, changes, fault) => {
    const project = { ...SOUND, ...changes };
    const admin = async (_, path) => (path === 'config' ? project.config : project);
    const { faults } = await checkProviders(admin, signIn);
    expect(faults.map(({ problem }) => problem)).toEqual(
      fault ? [expect.stringMatching(fault)] : [],
    );
  });
});

describe('the local backend', () => {
  let backend;
  // Another domain has no demo to make.
  beforeEach(
    async () => void (backend = await startBackend({ settings: { domain: 'uni.example' } })),
  );
  afterEach(() => backend.close());
  const folder = useFolder(() => ({ FIREBASE_DATABASE_EMULATOR_HOST: new URL(backend.url).host }));

  accountCases(() => backend.url);

  // Firebase documents this, but Google's emulator leaves the stranger in the account.
  test('shuts out a stranger who claimed an address first, once its owner proves it', async () => {
    const claim = () =>
      backend.auth.signIn('microsoft.com', 'ann@uni.example', { sub: 'stranger' });
    const { refreshToken } = await claim();
    await backend.auth.signIn('google.com', 'ann@uni.example');
    expect(await backend.auth.refresh(refreshToken)).toBeNull();
    expect((await claim()).needConfirmation).toBe(true);
  });

  test('prune-accounts deletes nothing until someone has signed in with a listed provider', async () => {
    const { refreshToken } = await backend.auth.signIn('microsoft.com', 'ann@uni.example');
    folder.write('survey.settings.json', JSON.stringify({ signIn: [{ provider: 'oidc.typo' }] }));
    const { code, err } = await folder.typing('y', 'prune-accounts');
    expect([code, err]).toEqual([1, expect.stringContaining('Nobody has signed in with typo')]);
    expect(await backend.auth.refresh(refreshToken)).not.toBeNull();
  });

  test('prune-accounts frees the addresses that have no listed provider, and no others', async () => {
    const old = await backend.auth.signIn('google.com', 'old@uni.example');
    const moved = await backend.auth.signIn('microsoft.com', 'moved@uni.example');
    expect(await folder.fail('prune-accounts')).toContain('only Google');

    folder.write('survey.settings.json', JSON.stringify({ signIn: MICROSOFT_ONLY }));
    expect((await folder.succeed('prune-accounts', '--dry-run')).out).toContain('Found 1 account ');
    expect((await folder.typing('n', 'prune-accounts')).err).toContain('Nothing was deleted');
    expect(await backend.auth.refresh(old.refreshToken)).not.toBeNull();

    await folder.succeed('prune-accounts');
    expect(await backend.auth.refresh(old.refreshToken)).toBeNull();
    expect(await backend.auth.refresh(moved.refreshToken)).not.toBeNull();
    const { localId, idToken } = await backend.auth.signIn('microsoft.com', 'old@uni.example');
    expect([localId === old.localId, typeof idToken]).toEqual([false, 'string']);
  });
});
