import DOMPurify from 'dompurify';
import { REPORT_SCRIPT } from '../../../domain/reportScript';
import { nextPaint } from '../../../page/nextPaint';
import { adoptPageRules } from './printedPage';

/** A published report comes from the database, so only what our reports have gets into the page. */
const ALLOWED = {
  ALLOWED_TAGS: (
    'html head style body header main section article div h1 h2 h3 p span bdi b strong i a ul li ' +
    'table caption thead tbody tr th td details summary input output button nav footer h4 ol dl dt dd ' +
    'small em figure figcaption blockquote svg g line polyline path circle rect text'
  ).split(' '),
  ALLOWED_ATTR: (
    'lang class id style dir role title href scope colspan rowspan open type placeholder ' +
    'viewBox preserveAspectRatio width height x y x1 y1 x2 y2 cx cy r rx dx dy d points text-anchor'
  ).split(' '),
  ALLOWED_URI_REGEXP: /^(#|[^:/\\]*$)/,
};

const clean = <T extends Element>(element: T): T => {
  DOMPurify.sanitize(element, { ...ALLOWED, IN_PLACE: true });
  for (const input of element.querySelectorAll('input:not([type=search])')) input.remove();
  return element;
};

/** The page's policy allows it by its hash. A script that comes with a report is never run. */
document.head.append(Object.assign(document.createElement('script'), { text: REPORT_SCRIPT }));

/** Draws one module at a time, so that a department's long report does not hold up the page. */
export async function showReport(root: ShadowRoot, html: string, signal: AbortSignal) {
  const report = new DOMParser().parseFromString(html, 'text/html').documentElement;
  const parts = [...report.querySelectorAll('main > :is(section, article, details)')];
  for (const part of parts) part.remove();
  clean(report);
  // The page has landmarks and a first heading of its own.
  for (const landmark of report.querySelectorAll('header, main')) landmark.role = 'none';
  report.querySelector('h1')?.setAttribute('aria-level', '2');
  adoptPageRules(report.querySelector('style')?.textContent ?? '', signal);
  root.replaceChildren(report);
  for (const part of parts) {
    report.querySelector('main')?.append(clean(part));
    await nextPaint();
    if (signal.aborted) return;
  }
}
