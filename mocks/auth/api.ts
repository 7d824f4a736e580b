import { Reply, type Incoming } from '../http';
import { parseObject } from '../json';
import { notSupported } from '../refusal';
import { GOOGLE, isEmail, type Account, type Identity } from './accounts';
import { LINK_PATH, listMails, openLink, sendMail } from './mail';
import { AuthFailure, holderOf, profileOf, type AuthService, type Endpoint } from './service';
import { authOf, bearerOf, DEFAULT_TOKEN_LIFETIME_MS, OWNER, unsignedJwt } from './tokens';

/** Both tokens carry all that is needed to honour them, so a sign-in outlives a restart. */
function tokensFor(account: Account, provider: string, service: AuthService) {
  const { projectId, now, tokenLifetimeMs = DEFAULT_TOKEN_LIFETIME_MS } = service;
  const { token } = authOf(account, now(), tokenLifetimeMs, provider);
  const iss = `https://securetoken.google.com/${projectId}`;
  return {
    idToken: unsignedJwt({ iss, aud: projectId, ...token }),
    refreshToken: unsignedJwt({ ...token, exp: undefined }),
    expiresIn: String(Math.ceil(tokenLifetimeMs / 1000)),
  };
}

/**
 * As in Google's emulator, the provider's `id_token` is plain JSON: `{"email": "…"}`. Unless it
 * says otherwise, an address from Google or SAML is verified, and any other is not.
 */
function identityIn(response: URLSearchParams): Identity {
  const provider = response.get('providerId') ?? GOOGLE;
  const { email, sub, email_verified: said } = parseObject(response.get('id_token') ?? '');
  if (!isEmail(email)) {
    throw new AuthFailure('INVALID_IDP_RESPONSE : id_token names no e-mail address');
  }
  const isVerified = Boolean(said ?? (provider === GOOGLE || provider.startsWith('saml.')));
  return { provider, email, isVerified, sub: typeof sub === 'string' ? sub : email.toLowerCase() };
}

/** With an `idToken`, it links the provider to that account. */
const signInWithIdp: Endpoint = ({ body }, service) => {
  const { postBody, requestUri, idToken } = parseObject(body);
  const query = typeof postBody === 'string' ? postBody : String(requestUri).split('?')[1];
  const response = new URLSearchParams(query);
  const identity = identityIn(response);
  const { provider: providerId, email } = identity;
  const account = idToken
    ? service.accounts.link(holderOf(idToken, service, 'INVALID_ID_TOKEN').account, identity)
    : service.accounts.signIn(identity);
  if (!account) {
    return { providerId, email, needConfirmation: true, oauthIdToken: response.get('id_token') };
  }
  return { providerId, ...profileOf(account), ...tokensFor(account, providerId, service) };
};

const lookup: Endpoint = ({ body }, service) => ({
  users: [profileOf(holderOf(parseObject(body).idToken, service, 'INVALID_ID_TOKEN').account)],
});

const refresh: Endpoint = ({ body }, service) => {
  const given = new URLSearchParams(body).get('refresh_token');
  const { account, provider } = holderOf(given, service, 'INVALID_REFRESH_TOKEN');
  const { idToken, refreshToken, expiresIn } = tokensFor(account, provider, service);
  return {
    access_token: idToken,
    id_token: idToken,
    refresh_token: refreshToken,
    expires_in: expiresIn,
  };
};

const projectConfig: Endpoint = ({ url }, { projectId }) => ({
  projectId,
  authorizedDomains: [url.hostname],
});

const listAccounts: Endpoint = (_, { accounts }) => ({ users: accounts.all().map(profileOf) });

const deleteAccounts: Endpoint = ({ body }, { accounts }) => {
  const { localIds } = parseObject(body);
  for (const uid of Array.isArray(localIds) ? localIds : []) accounts.delete(String(uid));
  return {};
};

const API = '/identitytoolkit.googleapis.com/v1';

const endpointsOf = (projectId: string): Partial<Record<string, Endpoint>> => ({
  [`GET ${API}/projects`]: projectConfig,
  [`POST ${API}/accounts:signInWithIdp`]: signInWithIdp,
  [`POST ${API}/accounts:lookup`]: lookup,
  [`POST ${API}/accounts:sendOobCode`]: sendMail,
  'POST /securetoken.googleapis.com/v1/token': refresh,
  [`GET ${LINK_PATH}`]: openLink,
  [`GET /emulator/v1/projects/${projectId}/oobCodes`]: listMails,
  [`GET ${API}/projects/${projectId}/accounts:batchGet`]: listAccounts,
  [`POST ${API}/projects/${projectId}/accounts:batchDelete`]: deleteAccounts,
});

export const isAuthApiPath = (pathname: string): boolean =>
  pathname === LINK_PATH ||
  /^\/((identitytoolkit|securetoken)\.googleapis\.com|emulator\/v1)\//.test(pathname);

export function answerAuthApi(
  { method, url, header, body }: Incoming,
  service: AuthService,
): Reply {
  const name = `${method} ${url.pathname}`;
  try {
    const endpoint = endpointsOf(service.projectId)[name];
    if (!endpoint) throw new AuthFailure(`OPERATION_NOT_ALLOWED : ${notSupported(name).message}`);
    const isOwner = bearerOf(header('authorization')) === OWNER;
    if (url.pathname.startsWith(`${API}/projects/`) && !isOwner) {
      throw new AuthFailure('INSUFFICIENT_PERMISSION');
    }
    const answer = endpoint({ url, body }, service);
    return answer instanceof Reply ? answer : Reply.json(answer);
  } catch (error) {
    if (!(error instanceof AuthFailure)) throw error;
    return Reply.json({ error: { code: 400, message: error.message } }, { status: 400 });
  }
}
