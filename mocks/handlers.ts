import { http, ws, type WebSocketLink } from 'msw';
import { SOCKET_PATH, type Backend } from './backend';

const links = new Map<string, WebSocketLink>();

/** One per origin, because msw never releases a link. */
export function socketLink(origin: string): WebSocketLink {
  const link = links.get(origin) ?? ws.link(`${origin.replace(/^http/, 'ws')}${SOCKET_PATH}`);
  links.set(origin, link);
  return link;
}

/** msw handlers that put a backend at `origin`, such as `http://localhost:5002`. */
export function backendHandlers(backend: Backend, origin: string) {
  return [
    http.all(`${origin}/*`, async ({ request }) => {
      const url = new URL(request.url);
      if (!backend.owns(url)) return undefined;
      const { body, ...rest } = await backend.answer({
        method: request.method,
        url,
        header: (name) => request.headers.get(name),
        body: await request.text(),
      });
      return new Response(body, rest);
    }),
    socketLink(origin).addEventListener('connection', ({ client }) => {
      const connection = backend.connect(client.url, {
        send: (frame) => client.send(frame),
        // msw drops a frame that is sent in the same turn as the close.
        close: () => void setTimeout(() => client.close()),
      });
      client.addEventListener('message', ({ data }) => {
        if (typeof data === 'string') connection.receive(data);
      });
      client.addEventListener('close', () => connection.close());
    }),
  ];
}
