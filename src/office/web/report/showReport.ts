import DOMPurify from 'dompurify';
import { nextPaint } from '../../../page/nextPaint';
import { adoptPageRules } from './printedPage';

/** A published report comes from the database, so only what our reports have gets into the page. */
const ALLOWED = {
  ALLOWED_TAGS: (
    'html head style body header main section article div h1 h2 h3 p span bdi b strong i a ul li ' +
    'table thead tbody tr th td'
  ).split(' '),
  ALLOWED_ATTR: 'lang class id style dir role title href scope colspan'.split(' '),
  ALLOWED_URI_REGEXP: /^(#|[^:/\\]*$)/,
};

const clean = <T extends Element>(element: T): T => {
  DOMPurify.sanitize(element, { ...ALLOWED, IN_PLACE: true });
  return element;
};

/** A browser does not look for a link's target inside a shadow root. */
function followLink(root: ShadowRoot, event: Event): void {
  const link = event.target instanceof Element ? event.target.closest('a') : null;
  if (!link) return;
  event.preventDefault();
  const target = root.getElementById(link.hash.slice(1));
  target?.setAttribute('tabindex', '-1');
  target?.scrollIntoView();
  target?.focus({ preventScroll: true });
}

/** Draws one module at a time, so that a department's long report does not hold up the page. */
export async function showReport(root: ShadowRoot, html: string, signal: AbortSignal) {
  const report = new DOMParser().parseFromString(html, 'text/html').documentElement;
  const parts = [...report.querySelectorAll('main > :is(section, article)')];
  for (const part of parts) part.remove();
  clean(report);
  // The page has landmarks and a first heading of its own.
  for (const landmark of report.querySelectorAll('header, main')) landmark.role = 'none';
  report.querySelector('h1')?.setAttribute('aria-level', '2');
  root.addEventListener('click', (event) => followLink(root, event), { signal });
  adoptPageRules(report.querySelector('style')?.textContent ?? '', signal);
  root.replaceChildren(report);
  for (const part of parts) {
    report.querySelector('main')?.append(clean(part));
    await nextPaint();
    if (signal.aborted) return;
  }
}
