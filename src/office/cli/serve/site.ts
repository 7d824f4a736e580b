import { existsSync, statSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import type { IncomingMessage, ServerResponse } from 'node:http';
import { extname, join } from 'node:path';
import { gzipSync } from 'node:zlib';
import sirv from 'sirv';
import { publicSettings, type Settings } from '../../../domain/settings';
import { isStaffFile, isStaffRoute, PREVIEW_PAGE, STAFF_PAGE } from '../../../domain/staffRoutes';
import { ASSETS_PATH, cacheControl, securityHeaders } from '../../../site/hosting';
import { pageFor } from '../../../site/page';

export interface SiteOptions {
  settings: Settings;
  /** The file to serve at `/{settings.logo}`. */
  logoFile?: string;
  /** JSON by its path, to serve in place of the product's own. */
  catalogues?: Map<string, string>;
  siteDir: string;
}

const CONTENT_TYPES: Partial<Record<string, string>> = {
  '.html': 'text/html; charset=utf-8',
  '.json': 'application/json',
  '.svg': 'image/svg+xml',
  '.png': 'image/png',
  '.jpg': 'image/jpeg',
  '.jpeg': 'image/jpeg',
  '.webp': 'image/webp',
};

function send(request: IncomingMessage, response: ServerResponse, name: string, body: Buffer) {
  const acceptsGzip = request.headers['accept-encoding']?.includes('gzip');
  const sent = acceptsGzip ? gzipSync(body) : body;
  response.writeHead(200, {
    'Content-Type': CONTENT_TYPES[extname(name).toLowerCase()] ?? 'application/octet-stream',
    'Content-Length': sent.length,
    Vary: 'Accept-Encoding',
    ...(acceptsGzip && { 'Content-Encoding': 'gzip' }),
  });
  response.end(sent);
}

function refuse(response: ServerResponse, status: number, reason: string): void {
  response.writeHead(status, { 'Content-Type': 'text/plain', 'Cache-Control': 'no-store' });
  response.end(reason);
}

/** Serves the built site as Firebase Hosting would. Files are looked up at each request. */
export function serveSite(
  { settings, logoFile, catalogues, siteDir }: SiteOptions,
  editPage: (html: string) => string,
) {
  const files = sirv(siteDir, { dev: true, etag: true, brotli: true, gzip: true, extensions: [] });

  const isForStaff = (pathname: string) =>
    settings.officers.length > 0 && (isStaffRoute(pathname) || isStaffFile(pathname));
  const headersFor = (pathname: string, html?: string) =>
    new Headers(securityHeaders(settings, html, isForStaff(pathname)));

  async function page(pathname: string): Promise<string> {
    if (isForStaff(pathname) && pathname === PREVIEW_PAGE)
      return readFile(join(siteDir, pathname), 'utf8');
    if (isForStaff(pathname)) return editPage(await readFile(join(siteDir, STAFF_PAGE), 'utf8'));
    // The URL parser has already resolved every "..", so this stays inside the site.
    const own = join(siteDir, pathname);
    const isPage =
      pathname.endsWith('.html') &&
      !isStaffFile(pathname) &&
      existsSync(own) &&
      statSync(own).isFile();
    const html = await readFile(isPage ? own : join(siteDir, 'index.html'), 'utf8');
    return editPage(pageFor(settings, html));
  }

  /** False if there is no such file, in which case nothing has been sent. */
  function sendFile(request: IncomingMessage, response: ServerResponse): boolean {
    let isFound = true;
    files(request, response, () => {
      isFound = false;
    });
    return isFound;
  }

  return async (request: IncomingMessage, response: ServerResponse, { pathname }: URL) => {
    response.setHeaders(headersFor(pathname));
    response.setHeader('Cache-Control', cacheControl(pathname));

    if (request.method !== 'GET' && request.method !== 'HEAD') {
      response.setHeader('Allow', 'GET, HEAD');
      refuse(response, 405, 'The site is read-only. A database request needs ?ns= in its address.');
    } else if (pathname === '/settings.json') {
      send(request, response, pathname, Buffer.from(JSON.stringify(publicSettings(settings))));
    } else if (catalogues?.has(pathname)) {
      send(request, response, pathname, Buffer.from(catalogues.get(pathname) ?? ''));
    } else if (logoFile && pathname === `/${encodeURIComponent(settings.logo)}`) {
      send(request, response, pathname, await readFile(logoFile));
    } else if (pathname.endsWith('.html') || !sendFile(request, response)) {
      if (pathname.startsWith(ASSETS_PATH)) {
        refuse(response, 404, 'There is no such file.');
      } else {
        const html = await page(pathname);
        response.setHeaders(headersFor(pathname, html));
        send(request, response, 'index.html', Buffer.from(html));
      }
    }
  };
}
