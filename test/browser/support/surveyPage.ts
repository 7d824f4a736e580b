import type { Page } from 'playwright-core';
import { SCALE } from '../../../src/domain/questionnaire';
import { eventually } from '../../support/eventually';

export const THANKS = 'You have completed this survey. Thank you for your participation.';

/** The page as a student sees it: by roles and words. */
export function surveyPage(page: Page) {
  const button = (name: string) => page.getByRole('button', { name, exact: true });
  const statement = (item: number) => page.getByRole('group', { name: new RegExp(`^${item}\\. `) });
  const currentStep = page.locator('[aria-current=step] > h2');

  async function signIn(email: string, { keep = false } = {}) {
    if (keep) await page.getByLabel('Keep me signed in on this device').check();
    const [popup] = await Promise.all([
      page.waitForEvent('popup'),
      button('Sign in to start survey').last().click(),
    ]);
    await popup.getByLabel('Email').fill(email);
    await popup.getByRole('button', { name: 'Sign in', exact: true }).click();
    await button('Sign out').waitFor();
  }

  /** By keyboard, because a click would wait for the cover that the last one left. */
  async function goToSubmit() {
    await currentStep.waitFor();
    const position = () => page.locator('.stepper > :has(~ [aria-current=step])').count();
    while (!(await button('Submit').isVisible())) {
      const before = await position();
      await button('Next').press('Enter');
      await eventually(async () => expect(await position()).not.toBe(before));
    }
  }

  return {
    page,
    button,
    statement,
    currentStep,
    comment: page.getByRole('textbox'),
    signIn,
    goToSubmit,
    path: () => new URL(page.url()).pathname,
    sees: (text: string | RegExp, timeout?: number) =>
      page.getByText(text).first().waitFor({ timeout }),
    text: () => page.locator('body').innerText(),
    rate: (item: number, rating: number) =>
      statement(item)
        .locator('label', { hasText: new RegExp(`^${SCALE[rating - 1]}$`) })
        .click(),
    /** 0 where nothing is chosen. */
    rating: (item: number) =>
      statement(item).evaluate((group) =>
        Number(group.querySelector<HTMLInputElement>(':checked')?.value ?? 0),
      ),
    async submit() {
      await goToSubmit();
      await button('Submit').click();
    },
    /** Resolves once a reload would need no network. The file must call `withServiceWorker`. */
    readyForOffline: () =>
      page.evaluate(async () => {
        await navigator.serviceWorker.ready;
      }),
  };
}

export type SurveyPage = ReturnType<typeof surveyPage>;
