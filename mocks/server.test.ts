import { once } from 'node:events';
import { get as httpGet } from 'node:http';
import { deleteApp, initializeApp } from 'firebase-admin/app';
import { getDatabase } from 'firebase-admin/database';
import { WebSocket } from 'ws';
import { eventually } from '../test/support/eventually';
import { restClient, type RestClient } from '../test/support/rest';
import { accountOf } from './auth/accounts';
import { authOf, unsignedJwt } from './auth/tokens';
import { Backend } from './backend';
import { Database } from './database/database';
import { parseRules } from './database/rules';
import { startServer, type RunningServer } from './server';

const rules = parseRules({ rules: { '.read': 'auth !== null' } });
const people = [{ email: 'ann@a.example', displayName: '<b>Ann</b>', note: '"quoted"' }];
const token = unsignedJwt(authOf(accountOf('ann@a.example'), 0, 60_000).token);

let now: number;
let server: RunningServer;
let admin: RestClient;

beforeEach(async () => {
  now = 0;
  const database = new Database({ rules, now: () => now, data: { list: { a: { x: 1 }, b: 2 } } });
  const backend = new Backend({ projectId: 'demo', database, people });
  const site = async (_: unknown, response: { end(text: string): void }) => response.end('site');
  server = await startServer({ port: 0, backend, site });
  admin = restClient(server.url, 'owner', 'demo');
});
afterEach(() => server.close());

describe('REST', () => {
  it('writes, merges, appends and deletes', async () => {
    await admin.put('list/c d', 3);
    await admin.patch('list', { 'a/y': 4 });
    await admin.delete('list/b');
    await admin.request('POST', 'log', 'first');
    await admin.request('POST', 'log', 'second');
    expect(await admin.get('list')).toEqual({ a: { x: 1, y: 4 }, 'c d': 3 });
    const log = await admin.get<object>('log?orderBy="$key"&limitToFirst=1');
    expect(Object.values(log)).toEqual(['first']);
  });

  it('reads shallow and by pages, and writes silently', async () => {
    expect(await admin.get('list?shallow=true')).toEqual({ a: true, b: true });
    expect(await admin.get('list?orderBy="$key"&startAfter="a"')).toEqual({ b: 2 });
    expect((await admin.request('PUT', 'c?print=silent', 1)).status).toBe(204);
  });

  it.each([
    ['list?orderBy="x"', /400.*not supported/],
    ['list?orderBy="$key"&limitToLast=1', /400.*limitToLast.*not supported/],
    ['list?orderBy="$key"&startAt=a', /400.*double quotes/],
    ['list?orderBy="$key"&limitToFirst=0', /400.*above 0/],
    ['a$b', /400.*Invalid key/],
    ['%E0', /400.*malformed/],
  ])('explains why it cannot get %s', async (path, reason) => {
    await expect(admin.get(path)).rejects.toThrow(reason);
  });

  it('takes a token until it expires', async () => {
    const ann = restClient(server.url, token, 'demo');
    expect(await ann.get('list/b')).toBe(2);
    now = 60_000;
    await expect(ann.get('list/b')).rejects.toThrow(/401.*expired/);
    await expect(restClient(server.url, 'junk', 'demo').get('')).rejects.toThrow(/401.*parse/);
  });

  it('lets only an administrator set rules, and only valid ones', async () => {
    const ann = restClient(server.url, token, 'demo');
    await expect(ann.put('.settings/rules', { rules: {} })).rejects.toThrow('401');
    await expect(admin.put('.settings/rules', {})).rejects.toThrow(/400.*Invalid rules/);
    await admin.put('.settings/rules', { rules: {} });
    await expect(ann.get('list')).rejects.toThrow(/401.*Permission denied/);
  });

  it('keeps scratch namespaces apart, and knows no others', async () => {
    await restClient(server.url, 'owner', 'scratch-1').put('', 'replaced');
    expect(await admin.get('list/b')).toBe(2);
    await expect(restClient(server.url, 'owner', 'typo').get('')).rejects.toThrow(/404.*ns=demo/);
  });
});

describe('the socket', () => {
  const open = (origin?: string) =>
    new WebSocket(`${server.url.replace('http', 'ws')}/.ws?v=5&ns=demo`, { origin });

  it('serves firebase-admin', async () => {
    const app = initializeApp({ databaseURL: `${server.url}?ns=demo` });
    try {
      const list = getDatabase(app).ref('list');
      await list.update({ c: 3, d: 4 });
      const page = list.orderByKey().startAfter('a').limitToFirst(2);
      expect((await page.once('value')).val()).toEqual({ b: 2, c: 3 });
      expect((await list.orderByKey().startAt('d').get()).val()).toEqual({ d: 4 });
    } finally {
      await deleteApp(app);
    }
  });

  it('tells an idle client that its token has expired, and refuses that token', async () => {
    const socket = open();
    const heard: unknown[] = [];
    socket.on('message', (frame) => heard.push(JSON.parse(String(frame)).d));
    const ask = (r: number, a: string, b: object) =>
      socket.send(JSON.stringify({ t: 'd', d: { r, a, b } }));
    await once(socket, 'open');
    socket.send('0');
    ask(1, 'auth', { cred: token });
    ask(2, 'q', { p: '/list/b' });
    await eventually(() => expect(heard).toHaveLength(4));
    now = 60_000;
    await eventually(() => expect(heard).toHaveLength(6));
    ask(3, 'auth', { cred: token });
    ask(4, 'o', { p: '/list', d: null });
    await eventually(() =>
      expect(heard.slice(4)).toMatchObject([
        { a: 'ac', b: { s: 'expired_token' } },
        { a: 'c', b: { p: '/list/b' } },
        { r: 3, b: { s: 'expired_token' } },
        { r: 4, b: { s: 'not_supported' } },
      ]),
    );
  });

  it('drops a client that talks nonsense, and goes on serving', async () => {
    const socket = open();
    await once(socket, 'open');
    socket.send('nonsense');
    await once(socket, 'close');
    expect(await admin.get('list/b')).toBe(2);
  });

  it('refuses a page of another origin', async () => {
    await expect(once(open('https://elsewhere.example'), 'open')).rejects.toThrow('403');
  });
});

describe('the server', () => {
  it.each([
    ['its own page behind a relay', { host: 'localhost:1', origin: 'http://localhost:1' }, 200],
    ['a page on another port', { host: 'localhost:1', origin: 'http://localhost:2' }, 403],
    ['a sandboxed page', { origin: 'null' }, 403],
    ['a name pointed at this machine', { host: 'localhost.elsewhere.example' }, 403],
  ])('judges a request from %s', async (_, headers, status) => {
    const [response] = await once(httpGet(server.url, { headers, agent: false }), 'response');
    response.resume();
    expect(response.statusCode).toBe(status);
  });

  it("keeps markup in a person's name out of the popup", async () => {
    const page = await (await fetch(`${server.url}/emulator/auth/handler`)).text();
    expect(page).toContain('&#60;b&#62;Ann');
    expect(page).not.toContain('<b>Ann');
  });
});
