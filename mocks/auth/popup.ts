import { Reply } from '../http';
import { GOOGLE, MICROSOFT, type Person } from './accounts';
import { cspHash } from './cspHash';

export const POPUP_PATH = '/emulator/auth/handler';

const SCRIPT = `
function signIn(email) {
  if (!opener) {
    document.querySelector('[role=alert]').textContent =
      'The page that asked for this sign-in is gone. Close this window and start again.';
    return;
  }
  const query = new URLSearchParams(location.search);
  const providerId = query.get('providerId') ?? 'google.com';
  const response = new URLSearchParams({ providerId, id_token: JSON.stringify({ email }) });
  const authEvent = {
    type: 'signInViaPopup',
    eventId: query.get('eventId'),
    urlResponse: location.origin + location.pathname + '?' + response,
    sessionId: 'local',
    tenantId: null,
  };
  opener.postMessage({ authEvent }, location.origin);
}
for (const button of document.querySelectorAll('li button')) {
  button.addEventListener('click', () => signIn(button.value));
}
document.querySelector('form').addEventListener('submit', (event) => {
  event.preventDefault();
  signIn(event.target.elements.email.value);
});`;

const STYLE = `
:root { color-scheme: light dark; font: 15px/1.35 system-ui, sans-serif; }
main { max-width: 32rem; margin: 0 auto; padding: 0.25rem; }
h1 { margin: 0; font-size: 1.35rem; }
p { margin: 0.25rem 0 0.75rem; }
ul { display: grid; grid-template-columns: repeat(auto-fit, minmax(15rem, 1fr)); gap: 0.4rem;
  margin: 0 0 0.9rem; padding: 0; list-style: none; }
button, input { box-sizing: border-box; min-height: 44px; padding: 0.45rem 0.8rem; font: inherit;
  color: inherit; background: none; border: 1px solid #888; border-radius: 8px; }
button { cursor: pointer; }
li button { width: 100%; height: 100%; padding: 0.35rem 0.5rem; font-size: 14px;
  text-align: start; overflow-wrap: anywhere; }
li button:hover { background: #8882; }
small { display: block; }
p, small { opacity: 0.8; }
form { display: grid; grid-template-columns: minmax(0, 1fr) auto; gap: 0.25rem 0.5rem; }
label { grid-column: 1 / -1; font-weight: 600; }
form button { color: #fff; background: #1554b8; border-color: #1554b8; font-weight: 600; }`;

const POLICY = [
  "default-src 'none'",
  `script-src '${cspHash(SCRIPT)}'`,
  `style-src '${cspHash(STYLE)}'`,
  'img-src data:',
  "frame-ancestors 'none'",
].join('; ');

const escape = (text: string) => text.replace(/[&<>"']/g, (mark) => `&#${mark.charCodeAt(0)};`);

const choice = ({ email, displayName, note }: Person) => `
<li><button type="button" value="${escape(email)}">
  <b>${escape(displayName)}</b> · ${escape(note)} <small>${escape(email)}</small>
</button></li>`;

const NAMES: Partial<Record<string, string>> = { [GOOGLE]: 'Google', [MICROSOFT]: 'Microsoft' };
const MAIL_NOTE = ' The link of a verification mail is printed in the terminal.';

const page = (people: Person[], provider: string) => `<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>Choose an account</title>
<link rel="icon" href="data:,">
<style>${STYLE}</style>
<main>
  <h1>Choose an account</h1>
  <p>This stands in for ${escape(NAMES[provider] ?? provider)} on your machine. It needs no password.${provider === MICROSOFT ? MAIL_NOTE : ''}</p>
  <ul>${people.map(choice).join('')}</ul>
  <form>
    <label for="email">Email</label>
    <input id="email" name="email" type="email" autocomplete="off" required>
    <button>Sign in</button>
  </form>
  <p role="alert"></p>
</main>
<script>${SCRIPT}</script>
</html>`;

export const popupResponse = ({ searchParams }: URL, people: Person[] = []): Reply =>
  new Reply(page(people, searchParams.get('providerId') ?? GOOGLE), {
    headers: { 'content-type': 'text/html; charset=utf-8', 'content-security-policy': POLICY },
  });
