import { readFileSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import type { Browser, Page } from 'playwright-core';
import { SCALE } from '../../src/domain/questionnaire';
import { DEMO_QUESTIONS } from '../../src/office/demo/questionnaire';
import { SIGN_IN } from '../../src/ui/words';
import { startBackend } from '../../test/support/backend';
import { median } from './figures';
import { startLink } from './link';
import { enrol, recordsOf } from './students';

export const CPU_SLOWDOWN = 4;
export const PHONE = { viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true };

const EMAIL = 'bench.student@college.example';
const TAPS = 11;
const QUIET = 1500;
const LONGEST_VISIT = 90_000;

const PROBE = readFileSync(new URL('probe.js', import.meta.url), 'utf8');
const WANTED = { email: EMAIL, button: SIGN_IN, statement: DEMO_QUESTIONS[0].description };

export interface Contender {
  name: string;
  siteDir: string;
  modules: number;
  /** SurveyJS writes inline styles, which our Content-Security-Policy would block. */
  bypassCSP?: boolean;
}

type Point = { x: number; y: number };

const painted = (page: Page, what: 'button' | 'statement') =>
  page.evaluate<Point & { ms: number; at: number }>(`probe.painted.${what}`);

const ratingFor = (statement: number) => 1 + (statement % SCALE.length);

async function medianTap(page: Page) {
  for (let statement = 0; statement < TAPS; statement++) {
    const radio = statement * SCALE.length + ratingFor(statement) - 1;
    const { x, y } = await page.evaluate<Point>(`probe.reach(${radio})`);
    await page.touchscreen.tap(x, y);
    await sleep(500);
  }
  const reported = await page.evaluate<number[]>('probe.taps()');
  return median([...reported, ...Array<number>(TAPS - reported.length).fill(16)]);
}

/** One student on a new phone: a first visit, a reload, then some taps. */
export async function visit(browser: Browser, { siteDir, modules, bypassCSP }: Contender) {
  const backend = await startBackend({ siteDir });
  const link = await startLink(backend.url);
  const context = await browser.newContext({ ...PHONE, bypassCSP });
  const limit = setTimeout(() => {
    const open = context.pages().map((page) => page.url());
    void context.close({ reason: `The visit took too long, at ${open.join(' and ')}` });
  }, LONGEST_VISIT);
  const settle = async () => {
    do await sleep(QUIET);
    while (link.down.quietFor() < QUIET);
  };
  try {
    const [module] = await enrol(backend.admin, EMAIL, modules);
    await context.addInitScript(`{ ${PROBE}; startProbe(${JSON.stringify(WANTED)}); }`);
    const page = await context.newPage();
    const cdp = await context.newCDPSession(page);
    const slowCpu = (rate: number) => cdp.send('Emulation.setCPUThrottlingRate', { rate });
    const timeWork = () => page.evaluate<number>('probe.timeWork()');
    await slowCpu(CPU_SLOWDOWN);

    await page.goto(link.url, { waitUntil: 'commit' });
    const button = await painted(page, 'button');
    await page.touchscreen.tap(button.x, button.y);
    const statement = await painted(page, 'statement');
    await settle();
    const afterPopup = await timeWork();

    await page.reload({ waitUntil: 'commit' });
    const reload = await painted(page, 'statement');
    await settle();

    const tap = await medianTap(page);
    await settle();
    const record = await backend.admin.get<Record<string, number>>(`${recordsOf(EMAIL)}/${module}`);
    for (let index = 0; index < TAPS; index++) {
      if (record[`q${index + 1}`] !== ratingFor(index))
        throw new Error(`Tap ${index + 1} is lost.`);
    }

    const afterTaps = await timeWork();
    await slowCpu(1);
    return {
      button: button.ms,
      statement: statement.ms,
      reload: reload.ms,
      tap,
      kilobytes: link.down.bytesBy(statement.at) / 1000,
      slowdown: Math.min(afterPopup, afterTaps) / (await timeWork()),
    };
  } finally {
    clearTimeout(limit);
    await context.close();
    link.close();
    await backend.close();
  }
}

export type Visit = Awaited<ReturnType<typeof visit>>;
