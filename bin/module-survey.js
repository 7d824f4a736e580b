#!/usr/bin/env node
import { fileURLToPath } from 'node:url';
import { setFlagsFromString } from 'node:v8';
import { run } from '../dist/office/cli.js';

// Without this React, which renders the report, loads its much slower development build.
process.env.NODE_ENV ??= 'production';

// V8 would let the heap grow to four times what is in use before it collected the garbage.
setFlagsFromString('--heap-growing-percent=100');

const siteDir = fileURLToPath(new URL('../dist/site', import.meta.url));

// A reader that has seen enough, such as `head`, is no failure.
process.stdout.on('error', (error) => {
  if (error.code !== 'EPIPE') throw error;
});

const code = await run(process.argv.slice(2), { siteDir });
// A socket to a server that never answers would keep a failed run alive.
if (code !== 0) process.stderr.write('', () => process.exit(code));
