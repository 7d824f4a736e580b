import { once } from 'node:events';
import { createServer, type IncomingMessage, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import { text } from 'node:stream/consumers';
import { WebSocketServer, type WebSocket } from 'ws';
import { bearerOf, OWNER } from './auth/tokens';
import { SOCKET_PATH, type Backend } from './backend';
import { ADMIN } from './database/caller';
import { POLL_PATH } from './protocol/longPolling';

export type Site = (request: IncomingMessage, response: ServerResponse, url: URL) => Promise<void>;

export interface ServerOptions {
  /** 0 takes any free port. */
  port: number;
  backend: Backend | null;
  /** Answers every request that is not the backend's. */
  site: Site;
}

export interface RunningServer {
  url: string;
  backend: Backend | null;
  close: () => Promise<void>;
}

const ADDRESS = '127.0.0.1';
const LOOPBACK_HOST = /^(localhost|127(\.\d{1,3}){3}|\[::1\])(:\d+)?$/i;
const FOREIGN = 'This server answers only its own pages, at a loopback address.';

/**
 * The request's address, or null if it comes from another site. Anyone may act as administrator
 * here, so a page elsewhere must not get in, even under a name that it points at this machine.
 */
function ownUrl({ headers, url = '' }: IncomingMessage): URL | null {
  const { host = '', origin, 'sec-fetch-site': site = 'same-origin' } = headers;
  const own = `http://${host}`;
  const isOwn = LOOPBACK_HOST.test(host) && (origin ?? own) === own && url.startsWith('/');
  if (!isOwn || !URL.canParse(own + url)) return null;
  const address = new URL(own + url);
  // A poll is a script, which any page can load and which comes with no Origin.
  return address.pathname === POLL_PATH && site !== 'same-origin' ? null : address;
}

async function relay(backend: Backend, url: URL, from: IncomingMessage, to: ServerResponse) {
  const { status, headers, body } = await backend.answer({
    method: from.method ?? 'GET',
    url,
    header: (name) => from.headers[name]?.toString() ?? null,
    body: await text(from),
  });
  to.writeHead(status, {
    ...headers,
    'cache-control': 'no-store',
    'x-content-type-options': 'nosniff',
  });
  to.end(body);
}

function attach(backend: Backend, url: URL, request: IncomingMessage, socket: WebSocket): void {
  socket.on('error', () => socket.terminate());
  const receiver = backend.connect(url, {
    caller: bearerOf(request.headers.authorization) === OWNER ? ADMIN : null,
    send: (frame) => socket.send(frame),
    close: () => socket.close(),
  });
  socket.on('message', (frame: Buffer) => receiver.receive(frame.toString()));
  socket.on('close', receiver.close);
}

/** Serves a backend and a site at one origin, on loopback only. */
export async function startServer({ port, backend, site }: ServerOptions): Promise<RunningServer> {
  const server = createServer((request, response) => {
    const fail = (status: number, error: string) => {
      const headers = { 'content-type': 'application/json', 'cache-control': 'no-store' };
      if (response.headersSent) response.destroy();
      else response.writeHead(status, headers).end(JSON.stringify({ error }));
    };
    const url = ownUrl(request);
    if (!url) {
      fail(403, FOREIGN);
      return;
    }
    const answered = backend?.owns(url)
      ? relay(backend, url, request, response)
      : site(request, response, url);
    answered.catch((error: unknown) => fail(500, String(error)));
  });

  // Only clients close idle connections. A busy server could close one just as it is used again.
  server.keepAliveTimeout = 0;

  const sockets = new WebSocketServer({ noServer: true });
  server.on('upgrade', (request, stream, head) => {
    const url = ownUrl(request);
    // `s` asks to move a polling session to this socket. Refused, the SDK carries on polling.
    if (backend && url?.pathname === SOCKET_PATH && !url.searchParams.has('s')) {
      sockets.handleUpgrade(request, stream, head, (ws) => attach(backend, url, request, ws));
    } else {
      stream.on('error', () => stream.destroy());
      stream.end('HTTP/1.1 403 Forbidden\r\nConnection: close\r\n\r\n', () => stream.destroy());
    }
  });

  // The default queue of 511 would stall some of a thousand clients that connect at once.
  await once(server.listen({ port, host: ADDRESS, backlog: 4096 }), 'listening');
  return {
    url: `http://${ADDRESS}:${(server.address() as AddressInfo).port}`,
    backend,
    async close() {
      const closed = once(server.close(), 'close');
      server.closeAllConnections();
      for (const socket of sockets.clients) socket.terminate();
      await closed;
    },
  };
}
