import { once } from 'node:events';
import { connect, createServer, type AddressInfo, type Socket } from 'node:net';

export const BITS_PER_SECOND = 1_600_000;
export const ROUND_TRIP = 150;

const PACKET = 1460;

/** Milliseconds since 1970, as in a page's `performance.timeOrigin`. */
const now = () => performance.timeOrigin + performance.now();

/** Null is the end of a stream. */
type Packet = Buffer | null;

/** One direction of the link. Its connections take turns, a packet each, at the link's rate. */
function createLane() {
  const queues = new Map<Socket, Packet[]>();
  const inFlight: { to: Socket; packet: Packet }[] = [];
  const arrivals: { at: number; bytes: number }[] = [];
  let freeAt = 0;

  /** Always the oldest, because timers can fire out of order and packets must not. */
  function arrive() {
    const { to, packet } = inFlight.shift()!;
    if (!to.writable) return;
    if (!packet) return void to.end();
    arrivals.push({ at: now(), bytes: packet.length });
    to.write(packet);
  }

  /** Keeps to its own schedule, so that a late timer does not lower the rate. */
  function transmit() {
    for (const [to, [packet, ...rest]] of queues) {
      if (freeAt > now()) return void setTimeout(transmit, freeAt - now());
      queues.delete(to);
      if (rest.length > 0 && to.writable) queues.set(to, rest); // To the back of the line.
      freeAt += ((packet?.length ?? 0) * 8 * 1000) / BITS_PER_SECOND;
      inFlight.push({ to, packet });
      setTimeout(arrive, freeAt + ROUND_TRIP / 2 - now());
    }
  }

  function send(to: Socket, packet: Packet) {
    const wasIdle = queues.size === 0;
    queues.set(to, [...(queues.get(to) ?? []), packet]);
    if (!wasIdle) return;
    freeAt = Math.max(freeAt, now());
    transmit();
  }

  return {
    carry(from: Socket, to: Socket) {
      from.on('data', (bytes) => {
        for (let at = 0; at < bytes.length; at += PACKET) {
          send(to, bytes.subarray(at, at + PACKET));
        }
      });
      from.on('close', () => send(to, null));
    },
    bytesBy: (instant = Infinity) =>
      arrivals.reduce((sum, { at, bytes }) => (at <= instant ? sum + bytes : sum), 0),
    quietFor: () => now() - (arrivals.at(-1)?.at ?? 0),
  };
}

/**
 * A slow network as a loopback TCP relay. Whatever a page uses has to cross it: its socket, its
 * popup and its service worker too, which a browser's own throttle can miss.
 */
export async function startLink(backendUrl: string) {
  const [up, down] = [createLane(), createLane()];
  const sockets: Socket[] = [];
  const server = createServer({ noDelay: true }, (client) => {
    const port = Number(new URL(backendUrl).port);
    const backend = connect({ port, host: '127.0.0.1', noDelay: true });
    for (const socket of [client, backend]) sockets.push(socket.on('error', () => undefined));
    down.carry(backend, client);
    setTimeout(() => up.carry(client, backend), ROUND_TRIP); // TCP's handshake.
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  return {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}`,
    up,
    down,
    close() {
      server.close();
      for (const socket of sockets) socket.destroy();
    },
  };
}
