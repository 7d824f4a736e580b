import { fromJson } from '../../../mocks/database/convert';
import { parsePath } from '../../../mocks/database/path';
import { Refusal } from '../../../mocks/refusal';
import type { ChildEvent, Connection, OnCancelled } from '../../../src/firebase/types';
import { childEvents, isSame, keysBetween, valueAt, withEchoes, type Changes } from './echo';
import type { Login } from './login';
import type { Page } from './page';
import { PersistentConnection } from './persistentConnection';
import type { Socket } from './socket';

interface Watch {
  path: string;
  /** The server's value, undefined until it has loaded. It is kept while the socket is down. */
  cached?: unknown;
  shown?: unknown;
  show: (value: unknown, before: unknown) => void;
  onChild?: (event: ChildEvent) => void;
  cancelled: OnCancelled;
  unlisten?: () => void;
}

/** A write or a read. It goes out on every new socket until one brings its reply. */
interface Request {
  changes: Changes;
  perform: (socket: Socket) => unknown;
  resolve: (result: unknown) => void;
  reject: (error: Error) => void;
}

const denied = () => new Error('PERMISSION_DENIED: Permission denied');

/** A value of `.info`: reported at once if it is known, and then on each change. */
function info<T>(value?: T) {
  const listeners = new Set<(value: T) => void>();
  return {
    set(next: T) {
      if (value === next) return;
      value = next;
      for (const listener of listeners) listener(next);
    },
    watch(listener: (value: T) => void) {
      listeners.add(listener);
      if (value !== undefined) listener(value);
      return () => void listeners.delete(listener);
    },
  };
}

/** The database SDK as the store sees it. `test/contract` holds it to the real one's behaviour. */
export class SdkConnection implements Connection {
  readonly #watches = new Set<Watch>();
  readonly #requests = new Set<Request>();
  readonly #connected = info(false);
  readonly #clockOffset = info<number>();
  readonly #transport: PersistentConnection;
  #onShutDown!: () => void;
  readonly #shutDown = new Promise<void>((resolve) => (this.#onShutDown = resolve));
  isOpen = true;

  constructor(
    private readonly page: Page,
    readonly login: Login,
  ) {
    this.#transport = new PersistentConnection(page, login, {
      onOpen: (socket, clockOffset) => {
        for (const watch of this.#watches) this.#listen(socket, watch);
        for (const request of this.#requests) this.#send(socket, request);
        this.#clockOffset.set(clockOffset);
        this.#connected.set(true);
      },
      onClosed: () => this.#connected.set(false),
      onShutDown: () => {
        this.close();
        this.#onShutDown();
      },
    });
    this.#transport.goOnline();
  }

  watchConnected = this.#connected.watch;
  watchClockOffset = this.#clockOffset.watch;

  watchValue: Connection['watchValue'] = (path, next, cancelled) =>
    this.#watch({ path, cancelled, show: (value) => next(value) });

  /** Priorities are not simulated, so a test that needs a child to move says so itself. */
  moveChild(path: string, key: string, after: string | null) {
    const watch = [...this.#watches].find((watch) => watch.path === path && watch.onChild)!;
    watch.onChild!({ type: 'moved', child: { key, value: valueAt(watch.shown, [key]) }, after });
  }

  watchChildren: Connection['watchChildren'] = (path, next, cancelled) =>
    this.#watch({
      path,
      onChild: next,
      cancelled,
      show: (value, before) => childEvents(before, value).forEach((event) => next(event)),
    });

  /** A path that is being watched is answered from the cache, however stale, echoes and all. */
  async read(path: string) {
    parsePath(path);
    const cached = this.cachedAt(path);
    if (cached !== undefined) return withEchoes(path, cached, this.#unacknowledged());
    return this.#request([], ({ session }) => session.read(path));
  }

  async update(path: string, values: Record<string, unknown>) {
    const { world, device, tab } = this.page;
    const prefix = path === '/' ? '' : `${path}/`;
    const changes: Changes = Object.entries(values).map(([key, value]) => [prefix + key, value]);
    // The SDK itself refuses an invalid path or value, even offline.
    for (const [target, value] of changes) fromJson(value, 0, parsePath(target).length);
    const write = { student: this.login.student, tab, changes, madeAt: world.scheduler.now };
    await this.#request(changes, (socket) => {
      let accepted = false;
      try {
        socket.session.update(path, values);
        accepted = true;
      } finally {
        world.noteWrite({ ...write, accepted });
        if (device.link.losesNextAck) {
          world.note(device.name, 'the acknowledgement is lost');
          device.link.breakSockets(device.link.losesNextAck, [socket]);
          device.link.losesNextAck = null;
        }
      }
    });
  }

  /** What the server last said of a path that is being watched, with no echoes. */
  cachedAt(path: string) {
    for (const watch of this.#watches) {
      const keys = watch.cached !== undefined && keysBetween(watch.path, path);
      if (keys) return valueAt(watch.cached, keys);
    }
    return undefined;
  }

  expired = () => this.login.ended;
  refreshToken = () => this.login.refresh();
  shutDown = () => this.#shutDown;

  close() {
    this.isOpen = false;
    this.#transport.goOffline();
  }

  reconnect() {
    if (!this.isOpen) return;
    this.login.abandonRefresh();
    this.#transport.goOffline();
    this.#transport.goOnline();
  }

  #watch(watch: Watch) {
    parsePath(watch.path);
    watch.cached = this.cachedAt(watch.path);
    this.#watches.add(watch);
    if (this.#transport.socket) this.#listen(this.#transport.socket, watch);
    this.#showChanges([watch]);
    return () => {
      this.#watches.delete(watch);
      this.#transport.socket?.toServer(() => watch.unlisten?.());
    };
  }

  #listen(socket: Socket, watch: Watch) {
    const onRevoked = () =>
      socket.toClient(() => this.#watches.delete(watch) && watch.cancelled(denied()));
    const onValue = (value: unknown) =>
      socket.toClient(() => {
        // The SDK keeps one view of a path, however many listeners it has.
        const sharing = [...this.#watches].filter(({ path }) => path === watch.path);
        for (const other of sharing) other.cached = value;
        this.#showChanges(sharing);
      });
    socket.toServer(() => {
      try {
        watch.unlisten = socket.session.listen({ path: watch.path, onValue, onRevoked });
      } catch (error) {
        if (!(error instanceof Refusal)) throw error;
        onRevoked();
      }
    });
  }

  #request(changes: Changes, perform: Request['perform']) {
    return new Promise((resolve, reject) => {
      const request = { changes, perform, resolve, reject };
      this.#requests.add(request);
      if (this.#transport.socket) this.#send(this.#transport.socket, request);
      this.#showChanges();
    });
  }

  #send(socket: Socket, request: Request) {
    const reply = (settle: () => void) =>
      socket.toClient(() => {
        this.#requests.delete(request);
        this.#showChanges();
        settle();
      });
    socket.toServer(() => {
      try {
        const result = request.perform(socket);
        reply(() => request.resolve(result));
      } catch (error) {
        if (!(error instanceof Refusal)) throw error;
        reply(() => request.reject(denied()));
      }
    });
  }

  #unacknowledged() {
    return [...this.#requests].flatMap(({ changes }) => changes);
  }

  #showChanges(watches: Iterable<Watch> = this.#watches) {
    for (const watch of watches) {
      const before = watch.shown;
      const value = withEchoes(watch.path, watch.cached, this.#unacknowledged());
      if (value === undefined || !this.#watches.has(watch) || isSame(before, value)) continue;
      watch.shown = value;
      watch.show(value, before);
    }
  }
}
