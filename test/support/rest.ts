import { LOCAL_PROJECT } from '../../src/domain/settings';

/** The database's REST protocol as one caller: `owner`, a user's token, or null for nobody. */
export function restClient(url: string, credential: string | null, namespace = LOCAL_PROJECT) {
  /** `path` may end in a query, such as `?shallow=true`. */
  function request(method: string, path: string, body?: unknown): Promise<Response> {
    const [location, query] = path.split('?');
    const parameters = new URLSearchParams(query);
    parameters.set('ns', namespace);
    if (credential && credential !== 'owner') parameters.set('auth', credential);
    return fetch(`${url}/${location}.json?${parameters}`, {
      method,
      headers: credential === 'owner' ? { Authorization: 'Bearer owner' } : {},
      body: body === undefined ? undefined : JSON.stringify(body),
    });
  }

  async function call<T>(method: string, path: string, body?: unknown): Promise<T> {
    const response = await request(method, path, body);
    const text = await response.text();
    if (!response.ok) throw new Error(`${method} /${path} gave ${response.status}: ${text}`);
    return (text ? JSON.parse(text) : null) as T;
  }

  return {
    request,
    get: <T = unknown>(path: string) => call<T>('GET', path),
    put: (path: string, value: unknown) => call<unknown>('PUT', path, value),
    patch: (path: string, values: object) => call<unknown>('PATCH', path, values),
    delete: (path: string) => call<unknown>('DELETE', path),
  };
}

export type RestClient = ReturnType<typeof restClient>;
