/** A captive portal answers 200 to anything, but not with the header that all our files carry. */
export const isOurs = (response: Response): boolean =>
  response.ok && response.headers.has('content-security-policy');
