/**
 * A browser ignores `@page` inside a shadow root, so a report's paper size, footer and page numbers
 * are given to the document for as long as the report is shown.
 */
export function adoptPageRules(css: string, signal: AbortSignal): void {
  const sheet = new CSSStyleSheet();
  sheet.replaceSync(css);
  for (let place = sheet.cssRules.length - 1; place >= 0; place--) {
    if (!(sheet.cssRules[place] instanceof CSSPageRule)) sheet.deleteRule(place);
  }
  document.adoptedStyleSheets = [...document.adoptedStyleSheets, sheet];
  signal.addEventListener('abort', () => {
    document.adoptedStyleSheets = document.adoptedStyleSheets.filter((each) => each !== sheet);
  });
}
