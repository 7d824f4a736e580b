import { WebSocket as NodeWebSocket } from 'ws';

// The SDK keeps the WebSocket that it finds on import, before msw has put its own in place. This
// one looks again at each connection, and opens a real socket while msw is not listening.
const forwarding: typeof NodeWebSocket = new Proxy(NodeWebSocket, {
  construct: (real, parameters) =>
    Reflect.construct(Object.is(WebSocket, forwarding) ? real : WebSocket, parameters),
});

Object.assign(globalThis, { WebSocket: forwarding });
