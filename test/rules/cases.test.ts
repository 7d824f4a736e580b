import { unsignedJwt } from '../../mocks/auth/tokens';
import { DEFAULT_SETTINGS } from '../../src/domain/settings';
import { ruleCases } from '../../src/site/ruleCases';
import { REMOVE_SCRATCH, RESET_SCRATCH } from '../../src/site/ruleCases/scratch';
import { useRules, verdictOf } from './harness';

const { admin, client, configure } = useRules();

const OTHER = {
  domain: 'my-uni.edu.example',
  commentField: 'remarks',
  graceHours: 0.5,
  otherDomains: ['my-uni.edu.example.org'],
  signIn: [{ provider: 'oidc.my-uni' }, { provider: 'microsoft' }],
  timeZone: 'Europe/London',
  officers: ["o'neill+qa@staff.example", 'quality@my-uni.edu.example'],
};

describe.each([
  ['the default settings', {}],
  ['other settings', OTHER],
])('with %s', (_, settings) => {
  const cases = ruleCases({ ...DEFAULT_SETTINGS, ...settings }, Date.now());

  it.each(cases)('$name is $verdict', async ({ call, auth, given, verdict }) => {
    const { method, path, body } = call;
    const reset = async () => {
      await admin().patch('', RESET_SCRATCH);
      await admin().patch('', given);
    };
    if (settings === OTHER) await configure(settings);

    await reset();
    const token = auth && unsignedJwt({ sub: auth.uid, ...auth.token });
    expect(await verdictOf(client(token), method, path, body)).toBe(verdict);

    await reset();
    const override = new URLSearchParams({ auth_variable_override: JSON.stringify(auth) });
    expect(await verdictOf(admin(), method, `${path}?${override}`, body)).toBe(verdict);
  });
});

test('no case changes anything outside the scratch period, even if the rules allow all', async () => {
  const before = await admin().get('?format=export');
  for (const { call, given } of ruleCases(DEFAULT_SETTINGS, Date.now())) {
    await admin().patch('', RESET_SCRATCH);
    await admin().patch('', given);
    await admin().request(call.method, call.path, call.body);
    await admin().patch('', REMOVE_SCRATCH);
    expect(await admin().get('?format=export')).toEqual(before);
  }
});

test("the college's own questions do not decide a case", async () => {
  await admin().patch('', {
    Question: { k: { fieldname: 'q17', type: 'rating' } },
    QuestionKey: { q17: 'k' },
  });
  await admin().patch('', RESET_SCRATCH);
  const cases = ruleCases(DEFAULT_SETTINGS, Date.now()).filter(({ name }) =>
    /a stamped comment|"q17":4/.test(name),
  );
  expect(cases).toHaveLength(2);
  for (const { call, auth, verdict } of cases) {
    const token = unsignedJwt({ sub: auth.uid, ...auth.token });
    expect(await verdictOf(client(token), call.method, call.path, call.body)).toBe(verdict);
  }
});

test('only an administrator can supply the auth variable', async () => {
  const path = `Question?${new URLSearchParams({ auth_variable_override: '{"uid":"ann"}' })}`;
  expect((await client(null).request('GET', path)).ok).toBe(false);
  expect((await admin().request('GET', 'Question?auth_variable_override=ann')).status).toBe(400);
});
