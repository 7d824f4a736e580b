/**
 * Stands in for Google's iframe library, which the SDK would otherwise fetch in order to hear from
 * the popup. Our popup shares the page's origin, so it posts straight to its opener.
 * `send` never replies: the SDK asks only about web storage, and throws after any answer.
 */
export const GAPI_SHIM = `window.gapi = { iframes: {
  Iframe: class {},
  getContext: () => ({ open: async (options, opened) => opened({
    restyle: async () => {},
    ping: async () => {},
    send: () => {},
    register: (type, handle) => addEventListener('message', ({ origin, data }) => {
      if (origin === location.origin && data?.authEvent) handle(data);
    }),
  }) }),
} };`;

/** Inline, because a script that had to be fetched would hold up a page that reloads offline. */
export function withGapiShim(html: string): string {
  const script = `<script>${GAPI_SHIM}</script>`;
  // Ahead of the first style sheet, which an inline script would otherwise wait for.
  const position = html.search(/<(link|script|\/head|body)\b/i);
  return position < 0 ? html + script : html.slice(0, position) + script + html.slice(position);
}
