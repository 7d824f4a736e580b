import { randomUUID } from 'node:crypto';
import { Reply } from '../http';
import type { Client, Receiver } from './socket';

export const POLL_PATH = '/.lp';

/** The SDK gives up on a poll after 25 s. */
const LONGEST_POLL_MS = 20_000;
/** A page that closes says nothing, so a session ends when its polls stop. */
const IDLE_TIMEOUT_MS = 60_000;

type Connect = (client: Omit<Client, 'host'>) => Receiver;

const script = (source: string) =>
  new Reply(source, { headers: { 'content-type': 'text/javascript; charset=utf-8' } });

/**
 * One client's polls. Each is a script whose address carries the client's messages, as numbered
 * segments of base64, and whose body calls the page back with a numbered packet of ours.
 */
class PollSession {
  private readonly receiver: Receiver;
  private readonly idleTimer: NodeJS.Timeout;
  /** By number, since two polls can arrive out of order. */
  private readonly segments = new Map<number, { data: string; count: number }>();
  private nextSegment = 0;
  private message: string[] = [];
  private readonly outgoing: string[] = [];
  private nextPacket = 0;
  private closed = false;
  private releasePoll?: () => void;

  constructor(
    private readonly callbackId: string,
    connect: Connect,
    onIdle: () => void,
  ) {
    this.receiver = connect({
      send: (frame) => {
        this.outgoing.push(frame);
        this.releasePoll?.();
      },
      close: () => {
        this.closed = true;
        this.releasePoll?.();
      },
    });
    this.idleTimer = setTimeout(() => {
      this.receiver.close();
      onIdle();
    }, IDLE_TIMEOUT_MS).unref();
  }

  /** The SDK sends a password with the id. The id is already unguessable, so it serves as both. */
  start(id: string): Reply {
    return script(this.command('start', id, id) + this.takePacket());
  }

  /** Waits for something to say. The SDK allows two polls at once, so a new one frees the last. */
  async poll(query: URLSearchParams): Promise<Reply> {
    this.idleTimer.refresh();
    this.releasePoll?.();
    this.receiveSegments(query);
    if (this.outgoing.length === 0 && !this.closed) {
      await new Promise<void>((resolve) => {
        this.releasePoll = resolve;
        setTimeout(resolve, LONGEST_POLL_MS).unref();
      });
    }
    return script(this.takePacket());
  }

  private receiveSegments(query: URLSearchParams): void {
    for (let i = 0; query.has(`seg${i}`); i++) {
      const segment = { data: query.get(`d${i}`) ?? '', count: Number(query.get(`ts${i}`)) };
      this.segments.set(Number(query.get(`seg${i}`)), segment);
    }
    for (let next; (next = this.segments.get(this.nextSegment));) {
      this.segments.delete(this.nextSegment++);
      if (this.message.push(next.data) < next.count) continue;
      this.receiver.receive(Buffer.from(this.message.splice(0).join(''), 'base64url').toString());
    }
  }

  private takePacket(): string {
    const number = this.nextPacket++;
    const packet = `parent.pRTLPCB${this.callbackId}(${number},[${this.outgoing.splice(0).join()}]);`;
    return this.closed ? packet + this.command('close', number) : packet;
  }

  private command(...values: unknown[]): string {
    return `parent.pLPCommand${this.callbackId}(...${JSON.stringify(values)});`;
  }
}

/** The database's transport for networks that block WebSockets. See the SDK's BrowserPollConnection. */
export class LongPolling {
  private readonly sessions = new Map<string, PollSession>();

  async answer({ searchParams: query }: URL, connect: Connect): Promise<Reply> {
    if (query.has('start')) return this.start(query.get('cb') ?? '', connect);
    // The hidden frame through which Google's server hears that the page has closed.
    if (query.has('dframe')) return new Reply('', { headers: { 'content-type': 'text/html' } });
    const session = this.sessions.get(query.get('id') ?? '');
    return session?.poll(query) ?? new Reply('This session has ended.', { status: 404 });
  }

  private start(callbackId: string, connect: Connect): Reply {
    if (!/^\d+$/.test(callbackId)) return new Reply('"cb" must be a number.', { status: 400 });
    const id = randomUUID();
    const session = new PollSession(callbackId, connect, () => this.sessions.delete(id));
    this.sessions.set(id, session);
    return session.start(id);
  }
}
