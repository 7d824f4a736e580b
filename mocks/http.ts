/**
 * HTTP messages as plain values. Fetch's `Request` and `Response` make streams for each message,
 * which costs more than answering most of them.
 */
export interface Incoming {
  method: string;
  url: URL;
  /** By its name in lower case. */
  header: (name: string) => string | null;
  body: string;
}

interface ReplyOptions {
  status?: number;
  /** By their names in lower case. */
  headers?: Record<string, string>;
}

export class Reply {
  readonly status: number;
  readonly headers: Record<string, string>;

  constructor(
    readonly body: string | null,
    { status = 200, headers }: ReplyOptions = {},
  ) {
    this.status = status;
    this.headers = {
      ...(body !== null && { 'content-type': 'text/plain; charset=utf-8' }),
      ...headers,
    };
  }

  static json(value: unknown, { status, headers }: ReplyOptions = {}): Reply {
    return new Reply(JSON.stringify(value), {
      status,
      headers: { 'content-type': 'application/json', ...headers },
    });
  }
}
