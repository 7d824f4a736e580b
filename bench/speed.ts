/** Our production build beside SurveyJS and a floor page, on a slow phone and a slow network. */
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { chromium } from 'playwright-core';
import { findChromium } from '../scripts/chromium.js';
import { machine, median } from './speed/figures';
import { BITS_PER_SECOND, ROUND_TRIP } from './speed/link';
import { buildComparisons } from './speed/sites';
import { CPU_SLOWDOWN, visit, type Contender, type Visit } from './speed/visit';

/**
 * Each limit is the most that ours may take, as a share of what SurveyJS takes. It is the share
 * that was measured when the limit was set, plus 0.02, by which two runs on an idle machine can differ.
 */
const MEASURES: { key: keyof Visit; title: string; limit: number }[] = [
  { key: 'button', title: 'First visit to the sign-in button, ms', limit: 0.21 },
  { key: 'statement', title: 'First visit to the first statement, ms', limit: 0.47 },
  { key: 'reload', title: 'Reload to the first statement, ms', limit: 0.25 },
  { key: 'tap', title: 'Tap to paint, ms', limit: 0.41 },
  { key: 'kilobytes', title: 'Received up to the first statement, kB', limit: 0.54 },
];

const { values } = parseArgs({
  options: {
    runs: { type: 'string', default: '5' },
    site: { type: 'string', default: 'dist/site' },
    old: { type: 'string' },
  },
});
const runs = Number(values.runs);
if (!Number.isInteger(runs) || runs < 1) throw new Error('--runs takes a whole number above 0.');

const sites = await buildComparisons();
const ours = { name: 'Ours', siteDir: values.site, modules: 6 };
const peer = { name: 'SurveyJS', siteDir: sites.surveyJs, modules: 6, bypassCSP: true };
/** A built checkout of another release. Its shares tell a slower machine from a slower build. */
const old = values.old && { ...ours, name: 'Old', siteDir: join(values.old, 'dist/site') };
const contenders: Contender[] = [
  ours,
  ...(old ? [old] : []),
  peer,
  { name: 'Floor', siteDir: sites.floor, modules: 6 },
  { ...ours, name: 'Ours, 60 modules', modules: 60 },
];

const visits: (Visit & { name: string })[] = [];
const browser = await chromium.launch({ executablePath: findChromium() });
try {
  for (let run = 1; run <= runs; run++) {
    for (const contender of contenders) {
      const result = await visit(browser, contender);
      visits.push({ ...result, name: contender.name });
      const figures = Object.entries(result).map(([key, value]) => `${key} ${value.toFixed(1)}`);
      console.error(`Run ${run}, ${contender.name}: ${figures.join(', ')}`);
    }
  }
} finally {
  await browser.close();
}

const figure = ({ name }: Contender, key: keyof Visit) =>
  median(visits.filter((each) => each.name === name).map((each) => each[key]));

const rows = MEASURES.map(({ key, title, limit }) => {
  const shareOf = (site: Contender) => Number((figure(site, key) / figure(peer, key)).toFixed(2));
  const share = shareOf(ours);
  const figures = contenders.map((each) => [each.name, Math.round(figure(each, key))]);
  const verdict = { Share: share, Limit: limit, Met: share <= limit };
  return [
    title,
    { ...Object.fromEntries(figures), ...(old && { 'Old share': shareOf(old) }), ...verdict },
  ];
});

const slowdowns = contenders.map((each) => figure(each, 'slowdown').toFixed(1));
console.log(`${machine()}, Chromium ${browser.version()}, median of ${runs}`);
console.log(`${BITS_PER_SECOND / 1e6} Mbit/s, ${ROUND_TRIP} ms round trip`);
console.log(`CPU slowed ${CPU_SLOWDOWN} times (measured in each page: ${slowdowns.join(', ')})`);
console.table(Object.fromEntries(rows));
if (rows.some(([, { Met }]) => !Met)) process.exitCode = 1;
