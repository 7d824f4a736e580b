import { LOCAL_PROJECT, type Settings } from '../../../domain/settings';
import { googleToken } from '../database/credentials';
import { createHttp, reasonOf } from '../database/http';
import { chooseTarget } from '../database/target';
import type { Environment } from '../office';

/** With a local database nothing is asked of Google: sign-in is local too. */
export function authService(settings: Settings, env: Environment) {
  const { url, projectId } = chooseTarget(settings, env);
  const emulator = env.FIREBASE_AUTH_EMULATOR_HOST ?? (projectId ? '' : new URL(url).host);
  return {
    url: `${emulator ? `http://${emulator}/` : 'https://'}identitytoolkit.googleapis.com`,
    apiKey: settings.firebase?.apiKey ?? 'local',
    isLocal: emulator !== '',
  };
}

/** A call below the project in Firebase Auth's administration API. With a body it is a POST. */
export type AuthAdmin = <Answer>(version: string, path: string, body?: object) => Promise<Answer>;

export async function authAdmin(settings: Settings, env: Environment): Promise<AuthAdmin> {
  const { url, isLocal } = authService(settings, env);
  const project = settings.firebase?.projectId ?? LOCAL_PROJECT;
  const getToken = isLocal ? () => Promise.resolve('owner') : await googleToken(project, {});
  const http = createHttp({ noProxy: isLocal ? [new URL(url).hostname] : [] });
  return async <Answer>(version: string, path: string, data?: object) => {
    // Without the second header, Google refuses this API to the credentials of a gcloud user.
    const headers = { Authorization: `Bearer ${await getToken()}`, 'x-goog-user-project': project };
    const method = data ? 'POST' : 'GET';
    const response = await http
      .request<Answer>({
        url: `${url}/${version}/projects/${project}/${path}`,
        method,
        headers,
        data,
      })
      .catch((cause: unknown) => {
        const advice = isLocal
          ? 'Check that the local backend is running.'
          : 'The account needs the roles Firebase Authentication Admin and Service Usage Consumer.';
        throw new Error(
          `A call to Firebase Authentication failed (${reasonOf(cause)}). ${advice}`,
          { cause },
        );
      });
    return response.data;
  };
}
