import { execFileSync } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { DARK_COLOURS, LIGHT_COLOURS } from '../../src/ui/antd/palette';
import { eventually } from '../support/eventually';
import { surveyPage } from './support/surveyPage';
import { about, concurrently as it, startWorld, withServiceWorker } from './support/world';

withServiceWorker();

const channels = (hex) => hex.match(/\w\w/g).map((pair) => parseInt(pair, 16));
const rgb = (hex) => `rgb(${channels(hex).join(', ')})`;
const styleOf = (locator, property) =>
  locator.evaluate((element, name) => getComputedStyle(element).getPropertyValue(name), property);

/** Table's measuring rule is empty, and all.theme.css does the job of Modal's scroll lock. */
const NOT_NEEDED = /^(|#rc-scrollbar-measure-\w*::-webkit-scrollbar \{\s*\}|html body \{[^}]*\})$/;

function recordAddedStyles() {
  window.addedStyles = [];
  const observer = new MutationObserver((records) => {
    const nodes = records.flatMap(({ addedNodes }) => Array.from(addedNodes));
    const styles = nodes.filter(({ nodeName }) => nodeName === 'STYLE');
    window.addedStyles.push(...styles.map(({ textContent }) => textContent.trim()));
  });
  addEventListener('DOMContentLoaded', () => observer.observe(document.head, { childList: true }));
}

const siteDir = mkdtempSync(join(tmpdir(), 'module-survey-antd-'));
beforeAll(() => {
  execFileSync(process.execPath, ['--import', 'tsx', 'test/browser/antdPage/build.ts', siteDir], {
    stdio: 'pipe',
  });
}, 180_000);
afterAll(() => rmSync(siteDir, { recursive: true }));

about('a page with components that the student never sees', () => {
  it.each([
    ['light', LIGHT_COLOURS],
    ['dark', DARK_COLOURS],
  ])('has a working Table, Tooltip and Modal in %s colours', async (colorScheme, colours) => {
    const device = await (await startWorld({ siteDir })).device({ colorScheme });
    // Not `device.open`, which fails a test for any style that is refused.
    const { page, button } = surveyPage(await device.context.newPage());
    await page.addInitScript(recordAddedStyles);
    const response = await page.goto(device.network.url);
    expect(response.headers()['content-security-policy']).toMatch(/style-src 'self' 'sha256-\S+';/);

    await page.getByRole('columnheader', { name: 'Mean' }).click();
    expect(await page.getByRole('cell').first().innerText()).toBe('Databases');
    const table = page.locator('.ant-table');
    expect(await styleOf(table, 'background-color')).toBe(rgb(colours.colorBgContainer));

    await button('Details').hover();
    const tooltip = page.getByRole('tooltip', { name: 'Opens a dialog' });
    expect(await styleOf(tooltip, 'background-color')).toBe(rgb(colours.colorText));

    await button('Details').click();
    expect(await styleOf(page.getByText('Two modules'), 'color')).toBe(rgb(colours.colorText));
    expect(await styleOf(button('OK'), 'background-color')).toBe(rgb(colours.colorPrimary));
    expect(await styleOf(page.locator('.ant-modal-wrap'), 'position')).toBe('fixed');
    expect(await styleOf(page.locator('body'), 'overflow-y')).toBe('hidden');
    await button('OK').click();
    await page.getByRole('dialog').waitFor({ state: 'hidden' });
    expect(await styleOf(page.locator('body'), 'overflow-y')).toBe('visible');

    const refused = await page.evaluate('addedStyles');
    expect(refused.filter((css) => !NOT_NEEDED.test(css))).toEqual([]);
  });
});

about("the student's app", () => {
  const WAITING = 'Your submission is waiting for the server.';

  async function showTooltip(tab) {
    await tab.button('Sign out').hover();
    await tab.page.getByRole('tooltip', { name: 'Sign out' }).waitFor();
  }

  it('asks for antd only once the survey is shown, and then has it offline', async () => {
    const { context, network, open } = await (await startWorld()).device();
    const requested = [];
    context.on('request', (request) => request.url().includes('/antd.') && requested.push(request));
    const tab = await open();
    await tab.readyForOffline();
    expect(requested).toEqual([]);

    await tab.signIn('fresh.student@college.example');
    const cachedFiles = async () => (await (await caches.open('on-demand')).keys()).length;
    await eventually(async () => expect(await tab.page.evaluate(cachedFiles)).toBe(2));
    await (await context.newCDPSession(tab.page)).send('Network.clearBrowserCache');
    network.drop();
    await tab.page.reload();

    await showTooltip(tab);
    await tab.submit();
    const alert = tab.page.locator('.ant-alert', { hasText: WAITING });
    expect(await styleOf(alert, 'background-color')).toBe(rgb(LIGHT_COLOURS.colorInfoBg));
  });

  it('warns and asks about unsent answers when antd cannot be fetched', async () => {
    const device = await (await startWorld()).device({ serviceWorkers: 'block' });
    await device.context.route('**/assets/antd.*', (route) => route.abort());
    const tab = await device.signedIn();
    await tab.rate(1, 4);
    await tab.sees('All answers saved');
    device.network.drop();

    await tab.submit();
    await tab.page.getByRole('alert').getByText(WAITING).waitFor();
    await tab.button('Sign out').hover();
    expect(await tab.button('Sign out').getAttribute('title')).toBe('Sign out');
    await tab.button('Sign out').click();
    await tab.button('Discard and sign out').waitFor();
    expect(await tab.page.locator('[class*=ant-]').count()).toBe(0);
  });

  it('shows a tooltip to the keyboard without moving the focus, until Escape', async () => {
    const tab = await (await (await startWorld()).device()).open();
    await tab.sees(/Semester \d/); // The app has replaced the static page.
    await tab.page.keyboard.press('Tab');
    const tooltip = tab.page.getByRole('tooltip', { name: 'Sign in to start survey' });
    await tooltip.waitFor();
    expect(await tab.page.evaluate(() => document.activeElement.id)).toBe('account');
    await tab.page.keyboard.press('Escape');
    await tooltip.waitFor({ state: 'detached' });
  });
});
