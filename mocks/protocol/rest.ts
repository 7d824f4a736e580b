import { createHash } from 'node:crypto';
import { bearerOf, callerOf } from '../auth/tokens';
import { ADMIN, type Caller } from '../database/caller';
import type { Database, ReadOptions } from '../database/database';
import { parseRules } from '../database/rules';
import { Reply, type Incoming } from '../http';
import { isObject, parseJson } from '../json';
import { invalidRequest, notSupported, permissionDenied, Refusal } from '../refusal';
import type { RefusalCode } from '../refusal';
import { QUERY_PARAMETERS, queryFromUrl } from './keyQuery';

const RULES_PATH = '/.settings/rules';
const OVERRIDE = 'auth_variable_override';
const PARAMETERS = ['ns', 'auth', 'access_token', OVERRIDE, 'print', 'shallow', 'format'];

const STATUS: Record<RefusalCode, number> = {
  permission_denied: 401,
  expired_token: 401,
  invalid_token: 401,
  invalid_request: 400,
  not_supported: 400,
};

interface Call {
  caller: Caller;
  method: string;
  path: string;
  parameters: URLSearchParams;
  body: string;
}

/** Answers a request in the Realtime Database's REST protocol. */
export function answerRest(database: Database, request: Incoming): Reply {
  try {
    const call = readCall(request);
    const ifMatch = request.header('if-match');
    const mismatch = ifMatch !== null && checkPrecondition(database, call, ifMatch);
    if (mismatch) return mismatch;
    const result = call.path === RULES_PATH ? onRules(database, call) : onData(database, call);
    const isSilent = call.parameters.get('print') === 'silent';
    return isSilent ? new Reply(null, { status: 204 }) : Reply.json(result);
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    return Reply.json({ error: error.message }, { status: STATUS[error.code] });
  }
}

/** A conditional write happens only if the value has the given ETag. Otherwise this is the answer. */
function checkPrecondition(database: Database, call: Call, expected: string): Reply | null {
  if (!['PUT', 'DELETE'].includes(call.method)) throw notSupported(`A conditional ${call.method}`);
  const value = database.read(call.caller, call.path, { format: 'value' });
  const etag =
    value === null
      ? 'null_etag'
      : createHash('sha1').update(JSON.stringify(value)).digest('base64');
  return etag === expected ? null : Reply.json(value, { status: 412, headers: { etag } });
}

function readCall({ method, url, header, body }: Incoming): Call {
  const { pathname, searchParams: parameters } = url;
  for (const name of parameters.keys()) {
    if (![...PARAMETERS, ...QUERY_PARAMETERS].includes(name)) {
      throw notSupported(`The parameter "${name}"`);
    }
  }
  const token =
    parameters.get('auth') ?? parameters.get('access_token') ?? bearerOf(header('authorization'));
  const caller = token === null ? null : callerOf(token);
  const override = parameters.get(OVERRIDE);
  return {
    caller: override === null ? caller : impersonate(caller, override),
    method,
    path: pathOf(pathname),
    parameters,
    body,
  };
}

/** An administrator may supply the rules' `auth` variable, and is then judged by the rules. */
function impersonate(caller: Caller, override: string): Caller {
  if (caller !== ADMIN) throw invalidRequest(`Only an administrator may use ${OVERRIDE}.`);
  const auth = parseJson(override);
  if (auth === null) return null;
  if (!isObject(auth) || typeof auth.uid !== 'string') {
    throw invalidRequest(`${OVERRIDE} must be null, or an object with a "uid".`);
  }
  return { ...auth, uid: auth.uid, token: isObject(auth.token) ? auth.token : {} };
}

function pathOf(pathname: string): string {
  if (!pathname.endsWith('.json')) throw invalidRequest('A database path must end in .json.');
  try {
    return decodeURIComponent(pathname.slice(0, -'.json'.length));
  } catch {
    throw invalidRequest('The path has a malformed % escape.');
  }
}

function valueOf(body: string): unknown {
  const value = parseJson(body);
  if (value === undefined) throw invalidRequest('The body is not JSON.');
  return value;
}

function readOptions(parameters: URLSearchParams): ReadOptions {
  const query = queryFromUrl(parameters);
  if (parameters.get('shallow') === 'true') {
    if (query) throw invalidRequest('shallow cannot be combined with a query.');
    return { format: 'shallow' };
  }
  return { query, format: parameters.get('format') === 'export' ? 'export' : 'value' };
}

function onData(database: Database, { caller, method, path, parameters, body }: Call): unknown {
  switch (method) {
    case 'GET':
      return database.read(caller, path, readOptions(parameters));
    case 'PUT':
    case 'DELETE': {
      const value = method === 'PUT' ? valueOf(body) : null;
      database.set(caller, path, value);
      return value;
    }
    case 'PATCH': {
      const values = valueOf(body);
      if (!isObject(values)) throw invalidRequest('The body of a PATCH must be an object.');
      database.update(caller, path, values);
      return values;
    }
    case 'POST': {
      const name = newKey(database.now());
      database.set(caller, `${path}/${name}`, valueOf(body));
      return { name };
    }
    default:
      throw notSupported(`The method ${method}`);
  }
}

let keysMade = 0;

/** Like Firebase's push ids, these sort in the order in which they were made. */
const newKey = (now: number): string =>
  `-${[Math.floor(now), keysMade++].map((part) => part.toString(36).padStart(9, '0')).join('k')}`;

function onRules(database: Database, { caller, method, body }: Call): unknown {
  if (caller !== ADMIN) throw permissionDenied();
  if (method === 'GET') return database.rules.source;
  if (method !== 'PUT') throw notSupported(`${method} of the rules`);
  database.setRules(parseRules(valueOf(body)));
  return { status: 'ok' };
}
