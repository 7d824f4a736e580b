/** Each code is also the status with which the socket protocol answers. */
export type RefusalCode =
  'permission_denied' | 'expired_token' | 'invalid_token' | 'invalid_request' | 'not_supported';

/** A request that the backend turned down. It changed nothing. */
export class Refusal extends Error {
  override name = 'Refusal';

  constructor(
    readonly code: RefusalCode,
    message: string,
  ) {
    super(message);
  }
}

export const permissionDenied = () => new Refusal('permission_denied', 'Permission denied');

export const expiredToken = () => new Refusal('expired_token', 'Auth token is expired');

export const invalidRequest = (message: string) => new Refusal('invalid_request', message);

export const notSupported = (what: string) =>
  new Refusal('not_supported', `${what} is not supported by the local backend.`);
