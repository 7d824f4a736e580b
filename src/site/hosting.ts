import { createHash } from 'node:crypto';
import { REPORT_SCRIPT } from '../domain/reportScript';
import type { FirebaseProject, Settings } from '../domain/settings';
import { PREVIEW_PAGE, STAFF_ASSETS, STAFF_PAGE, STAFF_ROUTES } from '../domain/staffRoutes';

/** Every file under this path has its content's hash in its name. */
export const ASSETS_PATH = '/assets/';

const IMMUTABLE = 'public, max-age=31536000, immutable';
const REVALIDATE = 'no-cache';

export const cacheControl = (pathname: string): string =>
  pathname.startsWith(ASSETS_PATH) ? IMMUTABLE : REVALIDATE;

/** What the SDK reaches outside our origin. */
function googleSources({ authDomain, databaseURL }: FirebaseProject) {
  // The database redirects each connection to a sibling host, whose name is not known in advance.
  const databaseHosts = new URL(databaseURL).hostname.replace(/^[^.]+/, '*');
  return {
    script: ['https://apis.google.com'],
    frame: [`https://${authDomain}`],
    connect: [
      'https://identitytoolkit.googleapis.com',
      'https://securetoken.googleapis.com',
      `wss://${databaseHosts}`,
    ],
    database: `https://${databaseHosts}`,
  };
}

const hashOf = (source: string) =>
  `'sha256-${createHash('sha256').update(source).digest('base64')}'`;

/** Sources that admit the page's own inline elements, and no others. */
const hashesOf = (tag: 'script' | 'style', page: string): string[] =>
  Array.from(page.matchAll(new RegExp(`<${tag}>(.*?)</${tag}>`, 'gs')), ([, source = '']) =>
    hashOf(source),
  );

function contentSecurityPolicy(settings: Settings, page: string, forStaff: boolean): string {
  const { firebase, logo, longPolling } = settings;
  const google = firebase && googleSources(firebase);
  // Long polling receives data as scripts, and reports a closed page through a frame.
  const polling = longPolling ? [google?.database ?? "'self'"] : [];
  const scripts = new Set(["'self'", ...(google?.script ?? []), ...polling]);
  const frames = [...(google?.frame ?? []), ...polling, ...(forStaff ? ["'self'"] : [])];
  // The staff's pages use the database's REST protocol and frame the preview, and antd writes their
  // styles as it runs.
  const rest = forStaff && google ? [google.database] : [];
  const inlineStyles = forStaff ? ["'unsafe-inline'"] : hashesOf('style', page);
  const directives = {
    'default-src': ["'none'"],
    'script-src': [
      ...scripts,
      ...hashesOf('script', page),
      ...(forStaff ? [hashOf(REPORT_SCRIPT)] : []),
    ],
    'style-src': ["'self'", ...inlineStyles],
    'font-src': ["'self'"],
    'img-src': ["'self'", 'data:', ...(/^https:/i.test(logo) ? [new URL(logo).origin] : [])],
    'connect-src': ["'self'", ...(google?.connect ?? []), ...rest],
    'frame-src': frames.length > 0 ? frames : ["'none'"],
    'worker-src': ["'self'"],
    'manifest-src': ["'self'"],
    'base-uri': ["'none'"],
    'form-action': ["'self'"],
    'frame-ancestors': [forStaff ? "'self'" : "'none'"],
  };
  return Object.entries(directives)
    .map(([name, sources]) => `${name} ${sources.join(' ')}`)
    .join('; ');
}

/**
 * The headers of every file of the site. `page` is the HTML, for its inline script and style.
 * There is no Cross-Origin-Opener-Policy: even under `same-origin-allow-popups`, WebKit cuts the
 * sign-in popup off from the page.
 */
export const securityHeaders = (
  settings: Settings,
  page = '',
  forStaff = false,
): Record<string, string> => ({
  'Content-Security-Policy': contentSecurityPolicy(settings, page, forStaff),
  'Permissions-Policy': 'camera=(), geolocation=(), microphone=(), payment=(), usb=()',
  // An API key that is restricted to our site is checked against the referring origin.
  'Referrer-Policy': 'strict-origin-when-cross-origin',
  'X-Content-Type-Options': 'nosniff',
  'X-Frame-Options': forStaff ? 'SAMEORIGIN' : 'DENY',
});

/**
 * Any path but Firebase's own `/__/…`, whose sign-in pages run inline scripts and are framed.
 * Hosting's expressions are RE2, which has no look-ahead.
 */
const OUR_PATHS = '^/(_{0,2}|[^_].*|_[^_].*|__[^/].*)$';

const headerList = (headers: Record<string, string>) =>
  Object.entries(headers).map(([key, value]) => ({ key, value }));

/** A worker gets the policy of its own script's response, so the staff's files need it too. */
const STAFF_PATHS = `^((${STAFF_ROUTES.join('|')})(/.*)?|${PREVIEW_PAGE}|${STAFF_ASSETS}.*)$`;

const staffHosting = (settings: Settings) => ({
  rewrites: STAFF_ROUTES.flatMap((route) => [route, `${route}/**`]).map((source) => ({
    source,
    destination: STAFF_PAGE,
  })),
  headers: [{ regex: STAFF_PATHS, headers: headerList(securityHeaders(settings, '', true)) }],
});

/**
 * The `rewrites` and `headers` of `hosting` in firebase.json. The first rewrite wins, and the last header.
 * Hosting puts headers on a 404 too, so only the site's `files` that exist are named as immutable.
 */
export function hostingConfig(settings: Settings, page: string, files: string[]) {
  const staff = settings.officers.length > 0 ? staffHosting(settings) : null;
  return {
    rewrites: [
      ...(staff?.rewrites ?? []),
      { source: `!${ASSETS_PATH}**`, destination: '/index.html' },
    ],
    headers: [
      {
        regex: OUR_PATHS,
        headers: headerList({ ...securityHeaders(settings, page), 'Cache-Control': REVALIDATE }),
      },
      ...(staff?.headers ?? []),
      ...files
        .filter((path) => path.startsWith(ASSETS_PATH))
        .map((source) => ({ source, headers: headerList({ 'Cache-Control': IMMUTABLE }) })),
    ],
  };
}
