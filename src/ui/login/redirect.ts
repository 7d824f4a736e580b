/** Where CONTINUE leads: `redirectUrl` if it is within our origin, and otherwise the site root. */
export function redirectTarget(redirectUrl: string | null, origin: string): string {
  try {
    const url = new URL(redirectUrl ?? '/', origin);
    // A path that starts with two slashes would be read as another host.
    const isOurs = url.origin === origin && !url.pathname.startsWith('//');
    return isOurs ? url.pathname + url.search + url.hash : '/';
  } catch {
    return '/';
  }
}
