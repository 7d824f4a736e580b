import type { KeyQuery } from '../database/query';
import { isObject, parseJson } from '../json';
import { invalidRequest, notSupported } from '../refusal';

const unsupportedQuery = () =>
  notSupported('A query other than orderByKey with startAt, startAfter and limitToFirst');

function checked({ startAt, startAfter, limitToFirst }: Record<string, unknown>): KeyQuery {
  const isKey = (key: unknown) => key === undefined || typeof key === 'string';
  const isLimit = (limit: unknown): limit is number | undefined =>
    limit === undefined || (typeof limit === 'number' && Number.isInteger(limit) && limit > 0);
  if (!isKey(startAt) || !isKey(startAfter)) {
    throw invalidRequest('startAt and startAfter must be keys, in double quotes.');
  }
  if (!isLimit(limitToFirst)) throw invalidRequest('limitToFirst must be a whole number above 0.');
  return { startAt, startAfter, limitToFirst };
}

/** Reads the SDK's short names: index, start point, start is inclusive, limit and view from. */
export function queryFromSocket(wire: unknown): KeyQuery | undefined {
  if (!isObject(wire) || Object.keys(wire).length === 0) return undefined;
  const { i, sp, sin = true, l, vf = 'l', ...others } = wire;
  if (i !== '.key' || vf !== 'l' || Object.keys(others).length > 0) throw unsupportedQuery();
  return checked({ [sin ? 'startAt' : 'startAfter']: sp, limitToFirst: l });
}

const FILTERS = ['startAt', 'startAfter', 'limitToFirst'];
export const QUERY_PARAMETERS = ['orderBy', ...FILTERS];

export function queryFromUrl(parameters: URLSearchParams): KeyQuery | undefined {
  if (!QUERY_PARAMETERS.some((name) => parameters.has(name))) return undefined;
  if (parameters.get('orderBy') !== '"$key"') throw unsupportedQuery();
  const filters = [...parameters].filter(([name]) => FILTERS.includes(name));
  return checked(
    Object.fromEntries(filters.map(([name, text]) => [name, parseJson(text) ?? null])),
  );
}
