/** The byte budget. `npm run bench` shows what a change of these sizes does to a slow phone. */
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { brotliCompressSync } from 'node:zlib';
import { isStaffFile } from '../../src/domain/staffRoutes';

const SITE = 'dist/site';

/** What a student's browser fetches, as opposed to licences and compressed copies. */
const files = readdirSync(SITE, { recursive: true, encoding: 'utf8' }).filter(
  (name) => /\.\w+$/.test(name) && !/\.(txt|br|gz)$/.test(name) && !isStaffFile(`/${name}`),
);

const sizeOf = (name: string) => brotliCompressSync(readFileSync(join(SITE, name))).length;

test.each([
  { part: 'the sign-in screen', pattern: /index\.html|\.svg$/, kilobytes: 12 },
  { part: 'the app', pattern: /app\./, kilobytes: 135 },
  { part: 'the Firebase SDK', pattern: /firebase\./, kilobytes: 64 },
  {
    part: 'all that comes before the first statement',
    pattern: /index\.html|\.svg$|\.webmanifest$|app\.|firebase\./,
    kilobytes: 208,
  },
  {
    part: 'the service worker and the rest of what it caches',
    pattern:
      /^(?!index|module-survey|manifest|languages|assets.(app|firebase|antd|summaries|address)\.)/,
    kilobytes: 13,
  },
  { part: 'the largest catalogue, which English never needs', pattern: /ar\.json/, kilobytes: 8 },
  { part: 'verifying and linking, which Google never needs', pattern: /address\./, kilobytes: 2 },
  { part: 'summaries, which come last', pattern: /summaries\./, kilobytes: 4 },
  { part: 'antd, which comes after it', pattern: /antd\./, kilobytes: 68 },
])('$part is at most $kilobytes kB under Brotli', ({ pattern, kilobytes }) => {
  const sizes = files.filter((name) => pattern.test(name)).map(sizeOf);
  expect(sizes).not.toEqual([]);
  expect(sizes.reduce((sum, size) => sum + size) / 1000).toBeLessThanOrEqual(kilobytes);
});
