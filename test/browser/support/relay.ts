import { once } from 'node:events';
import { connect, createServer, type AddressInfo, type Socket } from 'node:net';

const PORTAL_PAGE = '<!doctype html><title>Campus Wi-Fi</title><h1>Accept the terms to go on</h1>';
const PORTAL = [
  'HTTP/1.1 200 OK',
  'Content-Type: text/html',
  `Content-Length: ${PORTAL_PAGE.length}`,
  'Connection: close',
  '',
  PORTAL_PAGE,
].join('\r\n');
const FORBIDDEN = 'HTTP/1.1 403 Forbidden\r\nContent-Length: 0\r\nConnection: close\r\n\r\n';

/** A page masks what it sends, so a write is told from a read by its length in bytes. */
const LONGEST_READ = 200;

/** Node never closes a socket that is reset while it is ending, and then spins for ever at exit. */
const reset = (socket: Socket) =>
  socket.writableEnded ? socket.destroy() : socket.resetAndDestroy();

/** A loopback TCP relay in front of the backend: the campus Wi-Fi, in all its moods. */
export async function startRelay(backendUrl: string) {
  const links = new Set<{ client: Socket; deaf: boolean; mute: boolean; isWebSocket: boolean }>();
  let mode: 'up' | 'down' | 'swallowing' | 'portal' | 'httpOnly' = 'up';
  let latency = 0;
  let losesRepliesToWrite = false;

  const server = createServer((client) => {
    client.on('error', () => undefined);
    if (mode === 'down') return reset(client);
    if (mode === 'portal') return client.once('data', () => client.end(PORTAL));

    const link = {
      client,
      deaf: mode === 'swallowing',
      mute: mode === 'swallowing',
      isWebSocket: false,
    };
    const upstream = connect(Number(new URL(backendUrl).port), '127.0.0.1');
    const later = (act: () => void) => (latency ? setTimeout(act, latency).unref() : act());
    links.add(link);
    client.on('data', (bytes) => {
      link.isWebSocket ||= /^upgrade: websocket/im.test(bytes.toString('latin1'));
      if (losesRepliesToWrite && link.isWebSocket && bytes.length > LONGEST_READ) {
        [link.deaf, losesRepliesToWrite] = [true, false];
      }
      if (link.isWebSocket && mode === 'httpOnly') client.end(FORBIDDEN);
      else if (!link.mute) later(() => upstream.write(bytes));
    });
    upstream.on('data', (bytes) => link.deaf || later(() => client.write(bytes)));
    upstream.on('error', () => undefined);
    upstream.on('close', () => link.deaf || later(() => client.end()));
    client.on('close', () => {
      links.delete(link);
      later(() => upstream.destroy());
    });
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');

  const dropAll = () => links.forEach(({ client }) => reset(client));
  const halfOpen = () => links.forEach((link) => (link.deaf = link.mute = true));
  return {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}`,
    /** New connections work. One that has swallowed bytes stays dead. */
    restore() {
      mode = 'up';
    },
    /** Resets every connection, old and new. */
    drop() {
      mode = 'down';
      dropAll();
    },
    /** Accepts every connection and byte, and passes nothing on. */
    swallow() {
      mode = 'swallowing';
      halfOpen();
    },
    /** As when roaming: open connections go silent for good, while new ones work. */
    halfOpen,
    /** The next write arrives, but its connection hears nothing more. */
    loseReplies() {
      losesRepliesToWrite = true;
    },
    /** Answers every request with its own page. */
    portal() {
      mode = 'portal';
      dropAll();
    },
    /** As some proxies do: refuses WebSockets, ends the open ones, and passes plain HTTP. */
    blockWebSockets() {
      mode = 'httpOnly';
      for (const { client, isWebSocket } of links) if (isWebSocket) reset(client);
    },
    /** Delays each direction. */
    slow(milliseconds: number) {
      latency = milliseconds;
    },
    async close() {
      dropAll();
      await once(server.close(), 'close');
    },
  };
}
