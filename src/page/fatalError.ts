/** For what stops the app from running at all: a wrong setting, or a fault of ours. */
export function showFatalError(error: unknown): void {
  console.error(error);
  const message = Object.assign(document.createElement('main'), { className: 'fatal' });
  const heading = Object.assign(document.createElement('h1'), {
    textContent: 'The survey cannot start',
  });
  message.append(heading, error instanceof Error ? error.message : String(error));
  document.body.replaceChildren(message);
}
