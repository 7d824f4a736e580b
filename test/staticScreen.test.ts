import { signInScreen } from '../scripts/signInScreen';
import { DEFAULT_SETTINGS } from '../src/domain/settings';
import { pageFor } from '../src/site/page';

it.each([
  [[{ provider: 'google' }]],
  [[{ provider: 'microsoft', tenant: 'college.example' }]],
  [[{ provider: 'saml.campus' }]],
  [
    [
      {
        provider: 'oidc.campus',
        label: `<b>"O'Neill" & $&`,
        signOutUrl: 'https://id.example/?a&b="$1',
      },
      { provider: 'saml.hospital' },
      { provider: 'google' },
    ],
  ],
])('a college’s static screen is the one that the app draws for %j', (signIn) => {
  const settings = { ...DEFAULT_SETTINGS, signIn, divisionName: "Dean's <Office>" };
  expect(pageFor(settings, signInScreen())).toBe(signInScreen(settings));
});

it('names Google only where it is listed', () => {
  expect(signInScreen()).toContain('Sign out Google account');
  const signIn = [{ provider: 'microsoft' }];
  expect(pageFor({ ...DEFAULT_SETTINGS, signIn }, signInScreen())).not.toMatch(/google/i);
});
