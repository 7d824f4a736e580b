/** What "Trouble signing in?" reports. This file is downloaded only when a student asks. */
import { msg } from '../domain/language';
import type { FirebaseProject } from '../domain/settings';
import { shownTranslator } from './language';

const TIME_LIMIT = 10_000;
const PROJECT_CONFIG = 'identitytoolkit.googleapis.com/v1/projects';

type Finding = [isFine: boolean, text: string];

const BROWSER = {
  ready: [true, msg('Pop-ups can open.')],
  popupsBlocked: [
    false,
    msg(
      'Pop-ups are blocked. Allow them for this site, in the address bar or the browser’s settings, then sign in again.',
    ),
  ],
  inApp: [
    false,
    msg(
      'This page is open inside an app, where signing in may not work. Open it in Safari or Chrome.',
    ),
  ],
} satisfies Record<string, Finding>;

const SITE = {
  authorised: [true, msg('This site is authorised for sign-in.')],
  notAuthorised: [
    false,
    msg(
      'This site is not authorised for sign-in. Use the link that your college sent you. If this is that link, ask the college to authorise {host} in Firebase.',
    ),
  ],
  unreachable: [
    false,
    msg(
      'The sign-in service could not be reached. Check your connection, or try mobile data or another network.',
    ),
  ],
} satisfies Record<string, Finding>;

/** Asks what the SDK asks before it opens its popup, and matches domains as it does. */
async function checkSite(): Promise<Finding> {
  const signal = AbortSignal.timeout(TIME_LIMIT);
  const settings = await fetch('/settings.json', { signal });
  const { firebase } = (await settings.json()) as { firebase?: FirebaseProject | null };
  const url = firebase ? `https://${PROJECT_CONFIG}?key=${firebase.apiKey}` : `/${PROJECT_CONFIG}`;
  const response = await fetch(url, { signal });
  // The API key is wrong, or is restricted to other sites.
  if (response.status === 400 || response.status === 403) return SITE.notAuthorised;
  if (!response.ok) return SITE.unreachable;
  const { authorizedDomains = [] } = (await response.json()) as { authorizedDomains?: string[] };
  const covers = (domain: string) => `.${location.hostname}`.endsWith(`.${domain.toLowerCase()}`);
  return authorizedDomains.some(covers) ? SITE.authorised : SITE.notAuthorised;
}

const paragraph = (textContent: string, className = '') =>
  Object.assign(document.createElement('p'), { textContent, className });

function show(paragraphs: HTMLElement[]) {
  const panel = document.getElementById('sign-in-help');
  panel?.classList.add('open');
  panel?.replaceChildren(...paragraphs);
  panel?.scrollIntoView({ block: 'nearest' });
}

export async function showChecks(browser: keyof typeof BROWSER): Promise<void> {
  const site = await checkSite().catch(() => SITE.unreachable);
  const t = shownTranslator();
  const findings: Finding[] = [[true, msg('This browser is new enough.')], BROWSER[browser], site];
  const paragraphs = findings.map(([isFine, text]) =>
    paragraph(t(text, { host: location.hostname }), isFine ? 'fine' : 'fault'),
  );
  if (findings.every(([isFine]) => isFine)) {
    paragraphs.push(
      paragraph(
        t(
          'Sign in again and choose your college account. If the sign-in window does not appear, look behind this one or among your tabs.',
        ),
      ),
    );
  }
  show(paragraphs);
  // When the app starts it replaces the static screen, and the findings with it.
  const root = document.getElementById('root') ?? document.body;
  new MutationObserver((_, observer) => {
    observer.disconnect();
    show(paragraphs);
  }).observe(root, { childList: true });
}
