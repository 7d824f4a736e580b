import { Gaxios, GaxiosError, type GaxiosOptions } from 'gaxios';
import { SECOND } from '../../../domain/time';
import { isObject } from '../../../domain/values';
import { messageOf } from '../../text/failure';
import { tidy } from '../../text/words';

const TIMEOUT_SECONDS = 30;

/** A proxy's error page can be long. */
const QUOTE_LIMIT = 300;

/** How requests travel. By default gaxios sends them through the proxy in HTTPS_PROXY, if any. */
export type Transport = Pick<GaxiosOptions, 'fetchImplementation' | 'noProxy'>;

export const transportOptions = (transport: Transport): GaxiosOptions => ({
  ...transport,
  timeout: TIMEOUT_SECONDS * SECOND,
});

/** Retries a 5xx, a 429 or a broken connection. A PATCH sets values, so it can be repeated too. */
export const createHttp = (transport: Transport): Gaxios =>
  new Gaxios({
    ...transportOptions(transport),
    retryConfig: { httpMethodsToRetry: ['GET', 'PUT', 'PATCH'] },
  });

/** The HTTP status with which a server refused a request, if one answered. */
export const statusOf = (error: unknown): number | undefined =>
  error instanceof GaxiosError ? error.response?.status : undefined;

/** Google's servers put their reason in `error`, in `error.message` or in `error_description`. */
function wordsOf(body: unknown): string {
  if (typeof body === 'string') return body;
  if (!isObject(body)) return '';
  const { error, error_description: description } = body;
  const words = [isObject(error) ? error.message : error, description];
  return words.filter((text) => typeof text === 'string').join(': ');
}

/** Why a request failed, in the server's own words where it answered. */
export function reasonOf(error: unknown): string {
  if (!(error instanceof GaxiosError)) return messageOf(error);
  const { response, config } = error;
  if (!response && config.signal?.aborted) return `no answer in ${TIMEOUT_SECONDS} seconds`;
  // The message of a network error repeats the whole URL.
  if (!response) return error.message.replace(/^request to \S+ failed, reason: /, '');
  return tidy(`${response.status} ${wordsOf(response.data) || error.message}`).slice(
    0,
    QUOTE_LIMIT,
  );
}
