import { createHash } from 'node:crypto';

/** The name by which a Content-Security-Policy admits an inline script or style. */
export const cspHash = (source: string): string =>
  `sha256-${createHash('sha256').update(source).digest('base64')}`;
