import { once } from 'node:events';
import { join } from 'node:path';
import { createApp } from 'firebase-tools/lib/emulator/auth/server';
import type { BrowserContext, Page } from 'playwright-core';
import { WebSocket } from 'ws';
import { LOCAL_PROJECT } from '../../src/domain/settings';
import { AUTH_DOMAIN, DATABASE_HOST } from './deployment';

const PROJECT = `projects/${LOCAL_PROJECT}`;

/** The Auth emulator for a file's tests. It is slow to start, so each test only empties it. */
export function useAuthEmulator() {
  let server;
  const emulator = {
    url: '',
    /** Calls the emulator as the project's administrator. */
    admin: (method: string, body = {}) =>
      call('POST', `identitytoolkit.googleapis.com/v1/${PROJECT}/accounts:${method}`, body),
  };
  async function call(method: string, path: string, body?: object) {
    const response = await fetch(`${emulator.url}/${path}`, {
      method,
      headers: { authorization: 'Bearer owner', 'content-type': 'application/json' },
      body: JSON.stringify(body),
    });
    expect(response.status).toBe(200);
    return response.json();
  }

  beforeAll(async () => {
    server = (await createApp(LOCAL_PROJECT)).listen(0, '127.0.0.1');
    // Otherwise it could close an idle connection just as the next test uses it.
    server.keepAliveTimeout = 0;
    await once(server, 'listening');
    emulator.url = `http://127.0.0.1:${server.address().port}`;
  });
  beforeEach(() => call('DELETE', `emulator/v1/${PROJECT}/accounts`));
  afterAll(() => server.close().closeAllConnections());
  return emulator;
}

/** Where the emulator serves a production address, if it does. */
function emulatorPath({ hostname, pathname, search }: URL) {
  if (hostname === AUTH_DOMAIN) return pathname.replace('/__/', '/emulator/') + search;
  const isAuthApi = /^(identitytoolkit|securetoken)\.googleapis\.com$/.test(hostname);
  return isAuthApi ? `/${hostname}${pathname}${search}` : null;
}

/** Adds an account in the emulator's own popup, which signs it in. */
export async function addAccount(popup: Page, email: string, name: string) {
  await popup.waitForURL(/__\/auth\/handler/);
  await popup.getByText('Add new account').click();
  await popup.locator('#email-input').fill(email);
  await popup.locator('#display-name-input').fill(name);
  await popup.locator('#sign-in').click();
}

/**
 * Answers the production host names inside the browser, so that the site runs with its real
 * settings and headers, and no request leaves the machine.
 */
export async function interceptGoogle(
  context: BrowserContext,
  authUrl: string,
  backendUrl: string,
) {
  await context.route(
    ({ hostname }) => !['localhost', '127.0.0.1'].includes(hostname),
    async (route) => {
      const url = new URL(route.request().url());
      const path = emulatorPath(url);
      if (path) await route.fulfill({ response: await route.fetch({ url: authUrl + path }) });
      else if (url.hostname === 'apis.google.com')
        await route.fulfill({ path: join(__dirname, 'gapi.js') });
      else await route.abort(); // The emulator's fonts and styles.
    },
  );

  // The emulator's frame reads its session storage, which a private window denies to other sites.
  await context.addInitScript((authDomain) => {
    if (location.host === authDomain)
      Object.defineProperty(window, 'sessionStorage', { value: {} });
  }, AUTH_DOMAIN);

  await context.route(`https://${DATABASE_HOST}/**`, async (route) => {
    const { pathname, search } = new URL(route.request().url());
    const headers = { ...route.request().headers(), origin: backendUrl };
    const url = `${backendUrl}${pathname}${search}&ns=${LOCAL_PROJECT}`;
    const response = await route.fetch({ url, headers });
    const cors = { 'access-control-allow-origin': '*', 'access-control-expose-headers': 'ETag' };
    await route.fulfill({ response, headers: { ...response.headers(), ...cors } });
  });

  const { host } = new URL(backendUrl);
  await context.routeWebSocket(`wss://${DATABASE_HOST}/**`, (page) => {
    const backend = new WebSocket(`ws://${host}/.ws?v=5&ns=${LOCAL_PROJECT}`);
    // The server's first frame names the host for the next connection.
    backend.on('message', (frame) => page.send(String(frame).replace(host, DATABASE_HOST)));
    backend.on('error', () => void page.close());
    page.onMessage((frame) => backend.send(frame));
    page.onClose(() => backend.close());
  });
}
