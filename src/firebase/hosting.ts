import type { FirebaseProject, Settings } from '../domain/settings';

/** Every file under this path has its content's hash in its name. */
export const ASSETS_PATH = '/assets/';

const IMMUTABLE = 'public, max-age=31536000, immutable';
const REVALIDATE = 'no-cache';

export const cacheControl = (pathname: string): string =>
  pathname.startsWith(ASSETS_PATH) ? IMMUTABLE : REVALIDATE;

/** What the SDK reaches outside our origin. */
function googleSources({ authDomain, databaseURL }: FirebaseProject) {
  // The database hands a socket on to a sibling host, whose name is not known in advance.
  const databaseHosts = new URL(databaseURL).hostname.replace(/^[^.]+/, '*');
  return {
    script: ['https://apis.google.com'],
    frame: [`https://${authDomain}`],
    connect: [
      'https://identitytoolkit.googleapis.com',
      'https://securetoken.googleapis.com',
      `wss://${databaseHosts}`,
    ],
  };
}

function contentSecurityPolicy({ firebase, logo }: Settings, scriptHashes: string[]): string {
  const google = firebase && googleSources(firebase);
  const directives = {
    'default-src': ["'none'"],
    'script-src': ["'self'", ...(google?.script ?? []), ...scriptHashes.map((hash) => `'${hash}'`)],
    'style-src': ["'self'"],
    'font-src': ["'self'"],
    'img-src': ["'self'", 'data:', ...(/^https:/i.test(logo) ? [new URL(logo).origin] : [])],
    'connect-src': ["'self'", ...(google?.connect ?? [])],
    'frame-src': google?.frame ?? ["'none'"],
    'worker-src': ["'self'"],
    'manifest-src': ["'self'"],
    'base-uri': ["'none'"],
    'form-action': ["'self'"],
    'frame-ancestors': ["'none'"],
  };
  return Object.entries(directives)
    .map(([name, sources]) => `${name} ${sources.join(' ')}`)
    .join('; ');
}

/** The headers of every file of the site. `scriptHashes` (`sha256-…`) admit inline scripts. */
export const securityHeaders = (
  settings: Settings,
  scriptHashes: string[] = [],
): Record<string, string> => ({
  'Content-Security-Policy': contentSecurityPolicy(settings, scriptHashes),
  // Anything stricter cuts the sign-in popup off from the page.
  'Cross-Origin-Opener-Policy': 'same-origin-allow-popups',
  'Permissions-Policy': 'camera=(), geolocation=(), microphone=(), payment=(), usb=()',
  // An API key that is restricted to our site is checked against the referring origin.
  'Referrer-Policy': 'strict-origin-when-cross-origin',
  'X-Content-Type-Options': 'nosniff',
  'X-Frame-Options': 'DENY',
});

/**
 * Any path but Firebase's own `/__/…`, whose sign-in pages run inline scripts and are framed.
 * Hosting's expressions are RE2, which has no look-ahead.
 */
const OUR_PATHS = '^/(_{0,2}|[^_].*|_[^_].*|__[^/].*)$';

const headerList = (headers: Record<string, string>) =>
  Object.entries(headers).map(([key, value]) => ({ key, value }));

/** The `rewrites` and `headers` of `hosting` in firebase.json. Of two matches, the later wins. */
export const hostingConfig = (settings: Settings) => ({
  rewrites: [{ source: `!${ASSETS_PATH}**`, destination: '/index.html' }],
  headers: [
    {
      regex: OUR_PATHS,
      headers: headerList({ ...securityHeaders(settings), 'Cache-Control': REVALIDATE }),
    },
    { regex: `^${ASSETS_PATH}.*$`, headers: headerList({ 'Cache-Control': IMMUTABLE }) },
  ],
});
