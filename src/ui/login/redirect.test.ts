import { redirectTarget } from './redirect';

it.each([
  [null, '/'],
  ['/survey?a=1#b', '/survey?a=1#b'],
  ['survey', '/survey'],
  ['https://survey.example/survey', '/survey'],
  ['https://elsewhere.example/survey', '/'],
  ['//elsewhere.example', '/'],
  ['/\\elsewhere.example', '/'],
  ['/.//elsewhere.example', '/'],
  ['javascript:alert(1)', '/'],
  ['https://', '/'],
])('redirectUrl %s leads to %s', (redirectUrl, target) => {
  expect(redirectTarget(redirectUrl, 'https://survey.example')).toBe(target);
});
