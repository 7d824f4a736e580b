import { readFileSync } from 'node:fs';
import { resolve } from 'node:path';
import type { FileCacheOptions } from 'webpack';

/** Keeps what has not changed for the next build of this name. */
export const buildCache = (name: string): FileCacheOptions => ({
  type: 'filesystem',
  name,
  cacheDirectory: resolve('.cache/webpack'),
  version: readFileSync('webpack.config.ts', 'utf8'),
});
