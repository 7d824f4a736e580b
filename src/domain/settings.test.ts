import { parseSettings } from './parseSettings';
import { DEFAULT_SETTINGS } from './settings';

const firebase = {
  apiKey: 'key',
  authDomain: 'sample.firebaseapp.com',
  databaseURL: 'https://sample.firebaseio.com',
  projectId: 'sample',
};

it('fills in the defaults, and takes the Firebase console’s config as it is pasted', () => {
  const pasted = { ...firebase, appId: '1:2:web:3' };
  expect(parseSettings({ domain: 'Poly.Example', firebase: pasted })).toEqual({
    ...DEFAULT_SETTINGS,
    domain: 'poly.example',
    firebase: pasted,
  });
});

it.each([
  ['domain', { domain: '@college.example' }],
  ['signIn', { signIn: [] }],
  ['signIn', { signIn: [{ provider: 'google' }, { provider: 'google' }] }],
  ['signIn.0', { signIn: ['microsoft'] }],
  ['signIn.0', { signIn: [{ provider: 'google', tenant: 'college.example' }] }],
  ['signIn.0.provider', { signIn: [{ provider: 'password' }] }],
  ['signIn.0.provider', { signIn: [{ provider: "oidc.a' || true || '" }] }],
  ['signIn.0.tennant', { signIn: [{ provider: 'microsoft', tennant: 'college.example' }] }],
  ['signIn.0.signOutUrl', { signIn: [{ provider: 'saml.a', signOutUrl: 'javascript:alert(1)' }] }],
  ['logo', { logo: '../logo.png' }],
  ['helpContact', { helpContact: 'javascript:alert(1)' }],
  ['idleMinutes', { idleMinutes: '20' }],
  ['minResponses', { minResponses: 0 }],
  ['collegename', { collegename: 'Mistyped' }],
  ['firebase.databaseURL', { firebase: { ...firebase, databaseURL: undefined } }],
])('names the wrong setting %s', (name, settings) => {
  expect(() => parseSettings(settings)).toThrow(`Setting "${name}"`);
});

it('names every wrong setting at once', () => {
  expect(() => parseSettings({ domain: 1, logo: 2 })).toThrow(/"domain".*\n.*"logo"/);
});

it.each([
  [{ firebase: 'x' }, `"firebase" must be the web app's Firebase config, or null, but is "x".`],
  [{ firebase: {} }, `"firebase.apiKey" must be the web app's API key, but is missing.`],
  [{ minResponses: 0.5 }, '"minResponses" must be a whole number, 1 or more, but is 0.5.'],
])('says what was expected and what was found in %j', (settings, message) => {
  expect(() => parseSettings(settings)).toThrow(`Setting ${message}`);
});
