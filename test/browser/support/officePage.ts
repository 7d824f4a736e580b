import { readFileSync } from 'node:fs';
import { demoHistory } from '../../../src/office/demo/history';
import { DEMO_OFFICER, DEMO_SETTINGS } from '../../../src/office/demo/staff';
import type { TestBackendOptions } from '../../support/backend';
import { eventually } from '../../support/eventually';
import { startWorld } from './world';

export const OFFICER = DEMO_OFFICER;

/** The demo's finished periods: the older is published, and the newer is left for the officer. */
export const [PUBLISHED, FINISHED] = demoHistory(Date.now(), DEMO_SETTINGS).map(
  ({ label }) => label,
);

/** The office's and lecturers' pages as their users see them: by roles and words. */
export function officePage(tab) {
  const { page, button } = tab;
  const link = (name: string) => page.getByRole('link', { name, exact: true }).first();

  async function choose(label: string, option: string | RegExp) {
    await page.getByRole('combobox', { name: label, exact: true }).click();
    await page.getByRole('option', { name: option }).last().click();
  }

  /** A failure quotes the page's alerts, which usually say what happened instead. */
  const failWith = (message: string) => async (cause) => {
    const alerts = await page.getByRole('alert').allInnerTexts();
    throw new Error(`${message}. Its alerts: ${alerts.join(' | ')}`, { cause });
  };

  return {
    page,
    button,
    link,
    choose,
    logs: tab.logs,
    panel: (name: string) => page.getByRole('region', { name, exact: true }),
    see: (text: string | RegExp) =>
      page
        .getByText(text)
        .first()
        .waitFor()
        .catch(failWith(`The page does not show ${text}`)),
    /** Does `act`, and gives the first write that has these words, which is not passed on. */
    async holdWrite(words: string, act: () => Promise<void>) {
      let held;
      await page.context().route(/\.json\?/, (route) => {
        if (held || !route.request().postData()?.includes(words)) return route.continue();
        held = route;
      });
      await act();
      await eventually(() => expect(held).toBeDefined(), 20_000).catch(
        failWith(`The page sent no write with ${words}`),
      );
      return held;
    },
    goTo: (name: string) => page.getByRole('navigation').getByRole('link', { name }).click(),
    async signIn(email: string) {
      const [popup] = await Promise.all([page.waitForEvent('popup'), button('Sign in').click()]);
      await popup.getByLabel('Email').fill(email);
      await popup.getByRole('button', { name: 'Sign in', exact: true }).click();
      await button('Sign out').waitFor();
    },
    /** Presses a button, and gives the file that it downloads. */
    async download(name: string) {
      const [file] = await Promise.all([page.waitForEvent('download'), button(name).click()]);
      const bytes = readFileSync(await file.path());
      return { name: file.suggestedFilename(), bytes, text: bytes.toString() };
    },
  };
}

/** A demo college that lists an officer. `staff` signs someone in on a device of their own. */
export async function startOffice(options: TestBackendOptions = {}) {
  const world = await startWorld({
    ...options,
    settings: { officers: [OFFICER], ...options.settings },
  });
  async function staff(path = '/office', email = OFFICER, contextOptions = {}) {
    const device = await world.device(contextOptions);
    const tab = officePage(await device.open(path));
    await tab.signIn(email);
    return { ...device, ...tab };
  }
  return { ...world, staff };
}
