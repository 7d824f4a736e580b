import { http, ws } from 'msw';
import { SOCKET_PATH, type Backend } from './backend';

/** msw handlers that put a backend at `origin`, such as `http://localhost:5002`. */
export function backendHandlers(backend: Backend, origin: string) {
  const socket = ws.link(`${origin.replace(/^http/, 'ws')}${SOCKET_PATH}`);
  return [
    http.all(`${origin}/*`, ({ request }) =>
      backend.owns(new URL(request.url)) ? backend.answer(request) : undefined,
    ),
    socket.addEventListener('connection', ({ client }) => {
      const connection = backend.connect(client.url, { send: (frame) => client.send(frame) });
      client.addEventListener('message', ({ data }) => {
        if (typeof data === 'string') connection.receive(data);
      });
      client.addEventListener('close', () => connection.close());
    }),
  ];
}
