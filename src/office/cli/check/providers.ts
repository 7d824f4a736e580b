/** What must hold of a Firebase project that signs in with more than Google. */
import {
  GOOGLE,
  isOidc,
  isSaml,
  labelOf,
  MICROSOFT,
  providerIdOf,
  type SignInOption,
} from '../../../domain/signIn';
import { listed } from '../../text/words';
import type { AuthAdmin } from '../accounts/authAdmin';
import { faultIf, type Fault, type Finding } from './finding';

const CONSOLE = 'in the Firebase console under Authentication';

/** Microsoft's names for "any directory". */
const ANY_TENANT = /^(common|organizations|consumers)$/i;

/** The faults that the settings alone show. */
export const optionFaults = (signIn: SignInOption[]): Fault[] =>
  signIn.flatMap(({ provider, tenant = 'common', signOutUrl }) => [
    ...faultIf(
      provider === MICROSOFT && ANY_TENANT.test(tenant),
      "Microsoft has no tenant, so anyone's directory can claim a student's address and have a verification link sent to it.",
      'Register the app for a single tenant, and give its id as "tenant" in the setting signIn.',
    ),
    ...faultIf(
      isSaml(provider) && !signOutUrl,
      `${provider} has no sign-out link, and Firebase cannot make it ask who is at a shared PC.`,
      'Give it a "signOutUrl" in the setting signIn, and set it to ask for a password every time.',
    ),
  ]);

interface Config {
  signIn?: { email?: { enabled?: boolean }; allowDuplicateEmails?: boolean };
  emailPrivacyConfig?: { enableImprovedEmailPrivacy?: boolean };
}

type Lists = Partial<Record<string, { name: string; enabled?: boolean }[]>>;

/** Only a project with Identity Platform has the lists of OIDC and SAML providers. */
async function enabledProviders(admin: AuthAdmin, signIn: SignInOption[]): Promise<string[]> {
  const hasOwn = signIn.some(({ provider }) => isOidc(provider) || isSaml(provider));
  const lists = [
    'defaultSupportedIdpConfigs',
    ...(hasOwn ? ['oauthIdpConfigs', 'inboundSamlConfigs'] : []),
  ];
  const found = await Promise.all(
    lists.map(async (list) => (await admin<Lists>('v2', `${list}?pageSize=100`))[list] ?? []),
  );
  return found.flat().flatMap(({ name, enabled }) => (enabled ? name.replace(/.*\//, '') : []));
}

export async function checkProviders(admin: AuthAdmin, signIn: SignInOption[]): Promise<Finding> {
  const config = await admin<Config>('v2', 'config');
  const enabled = await enabledProviders(admin, signIn);
  if (config.signIn?.email?.enabled) enabled.push('Email/Password');
  const wanted = signIn.map(({ provider }) => providerIdOf(provider));
  const missing = wanted.filter((id) => !enabled.includes(id));
  // Google verifies its addresses, and stays on after a move so that students can link to it.
  const others = enabled.filter((id) => !wanted.includes(id) && id !== providerIdOf(GOOGLE));
  const faults = [
    ...faultIf(
      missing.length > 0,
      `Nobody can sign in with ${listed(missing)}, which the project has not enabled.`,
      `Enable it ${CONSOLE}, Sign-in method.`,
    ),
    ...faultIf(
      others.length > 0,
      `Anyone may be able to claim a student's address through ${listed(others)}.`,
      `Disable it ${CONSOLE}, Sign-in method.`,
    ),
    ...faultIf(
      config.signIn?.allowDuplicateEmails === true,
      'The project makes an account for each provider, and such accounts have no address.',
      `Choose "Link accounts that use the same email" ${CONSOLE}, Settings.`,
    ),
    ...faultIf(
      wanted.some(isOidc) && !config.emailPrivacyConfig?.enableImprovedEmailPrivacy,
      "A user of the OIDC provider can change their address to someone else's, unverified.",
      `Turn on email enumeration protection ${CONSOLE}, Settings, User actions.`,
    ),
    ...optionFaults(signIn),
  ];
  return { summary: `the project has ${listed(signIn.map(labelOf))} enabled.`, faults };
}
