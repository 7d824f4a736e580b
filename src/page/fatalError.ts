import { shownTranslator } from './language';

/** Replaces the page with the error, when the app cannot run: a wrong setting, or a bug. */
export function showFatalError(error: unknown): void {
  console.error(error);
  const t = shownTranslator();
  const message = Object.assign(document.createElement('main'), { className: 'fatal' });
  const heading = Object.assign(document.createElement('h1'), {
    textContent: t('The survey cannot start'),
  });
  message.append(heading, error instanceof Error ? error.message : String(error));
  document.body.replaceChildren(message);
}
