import { isDeepStrictEqual } from 'node:util';
import type { Gaxios } from 'gaxios';
import type { Settings } from '../../../domain/settings';
import { parseSettings } from '../../../domain/parseSettings';
import { ASSETS_PATH, cacheControl, securityHeaders } from '../../../site/hosting';
import { messageOf } from '../../text/failure';
import { reasonOf } from '../database/http';
import { DEPLOY, faultIf, someOf, type Fault, type Finding } from './finding';

/** A route of the app that is no file, so that the host must rewrite it to the page. */
const ROUTE = '/survey';

/** The service worker lists every file of the release. */
const WORKER = '/sw.js';
const SCRIPT = new RegExp(`${ASSETS_PATH}[\\w.-]+\\.js`);

const getter = (http: Gaxios, site: URL) => (path: string) =>
  http
    .request<string>({
      url: new URL(path, site),
      responseType: 'text',
      validateStatus: (status) => status < 500,
    })
    .catch((cause: unknown) => {
      const advice = 'Deploy the site, or give its address with --site.';
      throw new Error(`Cannot reach ${site.origin} (${reasonOf(cause)}). ${advice}`, { cause });
    });

type Get = ReturnType<typeof getter>;

function headerFaults(headers: Headers, page: string, settings: Settings): Fault[] {
  const expected = { ...securityHeaders(settings, page), 'Cache-Control': cacheControl(ROUTE) };
  const wrong = Object.entries(expected).filter(([name, value]) => headers.get(name) !== value);
  const opener = headers.get('Cross-Origin-Opener-Policy') ?? 'unsafe-none';
  return [
    ...faultIf(
      wrong.length > 0,
      `The page's headers are missing or wrong: ${wrong.map(([name]) => name).join(', ')}.`,
      DEPLOY,
    ),
    ...faultIf(
      opener !== 'unsafe-none',
      'The page has a Cross-Origin-Opener-Policy, under which nobody can sign in on an iPhone.',
      `${DEPLOY} If the header stays, remove it from the proxy or CDN in front of the site.`,
    ),
  ];
}

async function assetFaults(get: Get): Promise<Fault[]> {
  const script = SCRIPT.exec((await get(WORKER)).data)?.[0];
  if (!script)
    return [{ problem: `${WORKER} is not the survey's service worker.`, remedy: DEPLOY }];
  const present = await get(script);
  const missing = await get(`${ASSETS_PATH}no-such-file.js`);
  const isKept = ({ headers }: typeof present) =>
    headers.get('Cache-Control') === cacheControl(script);
  return [
    ...faultIf(!present.ok, `The page's script ${script} gives ${present.status}.`, DEPLOY),
    ...faultIf(present.ok && !isKept(present), `Browsers may not cache ${script}.`, DEPLOY),
    ...faultIf(
      missing.status !== 404 || isKept(missing),
      `A missing file under ${ASSETS_PATH} does not give an uncached 404.`,
      DEPLOY,
    ),
  ];
}

async function settingsFaults(get: Get, ours: Settings): Promise<Fault[]> {
  const { data } = await get('/settings.json');
  let theirs: Settings;
  try {
    theirs = parseSettings(JSON.parse(data));
  } catch (error) {
    return [
      { problem: `The site's settings.json is unusable: ${messageOf(error)}`, remedy: DEPLOY },
    ];
  }
  const differences = (Object.keys(ours) as (keyof Settings)[])
    .filter((name) => name !== 'officers' && !isDeepStrictEqual(ours[name], theirs[name]))
    .map((name) => `${name} is ${JSON.stringify(theirs[name])}, not ${JSON.stringify(ours[name])}`);
  return faultIf(differences.length > 0, `In the site's settings, ${someOf(differences)}.`, DEPLOY);
}

export async function checkSite(http: Gaxios, site: URL, settings: Settings): Promise<Finding> {
  const get = getter(http, site);
  const page = await get(ROUTE);
  const summary = `${site.origin} has the right headers and these settings.`;
  if (!page.ok || !page.data.includes('id="root"')) {
    const problem = `${site.origin}${ROUTE} is not the survey's page (status ${page.status}).`;
    const remedy = `${DEPLOY} If the site is elsewhere, give its address with --site.`;
    return { summary, faults: [{ problem, remedy }] };
  }
  const faults = [
    ...headerFaults(page.headers, page.data, settings),
    ...(await assetFaults(get)),
    ...(await settingsFaults(get, settings)),
  ];
  return { summary, faults };
}
