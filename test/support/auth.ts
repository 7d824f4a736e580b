import { LOCAL_PROJECT } from '../../src/domain/settings';

export const MICROSOFT_ONLY = [{ provider: 'microsoft', tenant: 'college.example' }];

/** What happens to accounts outside the page. It works on the local backend and Google's emulator. */
export function authClient(url: string) {
  async function post(method: string, body: object, headers = {}) {
    const response = await fetch(`${url}/identitytoolkit.googleapis.com/v1/${method}`, {
      method: 'POST',
      headers: { 'content-type': 'application/json', ...headers },
      body: JSON.stringify(body),
    });
    return response.json();
  }

  /** Ends as a provider's popup does. Gives the API's answer. */
  function signIn(providerId: string, email: string, claims = {}) {
    const id_token = JSON.stringify({ sub: email, email, ...claims });
    const postBody = String(new URLSearchParams({ providerId, id_token }));
    return post('accounts:signInWithIdp?key=key', { requestUri: url, postBody });
  }

  /** Opens the link in the latest verification mail to this address, as on another device. */
  async function openMail(email: string) {
    const list = await fetch(`${url}/emulator/v1/projects/${LOCAL_PROJECT}/oobCodes`);
    const { oobLink } = (await list.json()).oobCodes.findLast((mail) => mail.email === email);
    expect((await fetch(`${url}/emulator/action${new URL(oobLink).search}`)).status).toBe(200);
  }

  const sendMail = (idToken: string) =>
    post('accounts:sendOobCode?key=key', { requestType: 'VERIFY_EMAIL', idToken });

  return {
    signIn,
    sendMail,
    openMail,
    deleteAccounts: (localIds: string[]) =>
      post(
        `projects/${LOCAL_PROJECT}/accounts:batchDelete`,
        { localIds, force: true },
        { authorization: 'Bearer owner' },
      ),
    /** A Microsoft account that verified its address on an earlier day. */
    async addMicrosoftAccount(email: string) {
      await sendMail((await signIn('microsoft.com', email)).idToken);
      await openMail(email);
    },
    /** The claims of the next ID token, or null if the sign-in has ended. */
    async refresh(refresh_token: string) {
      const response = await fetch(`${url}/securetoken.googleapis.com/v1/token?key=key`, {
        method: 'POST',
        body: new URLSearchParams({ grant_type: 'refresh_token', refresh_token }),
      });
      const token = (await response.json()).id_token;
      return token ? JSON.parse(String(Buffer.from(token.split('.')[1], 'base64url'))) : null;
    },
  };
}
