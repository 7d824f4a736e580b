import { setTimeout as sleep } from 'node:timers/promises';
import { By, type WebDriver } from 'selenium-webdriver';
import { SCALE } from '../../../src/domain/questionnaire';
import { eventually } from '../../support/eventually';
import type { Engine } from './engines';

const PATIENCE = 30_000;

/** A click that closes its window comes this long after the command that asks for it. */
const CLICK_DELAY = 700;

const named = (name: string) => `[normalize-space()="${name}" or @aria-label="${name}"]`;
const button = (name: string) => By.xpath(`(//button${named(name)})[last()]`);
const statement = (item: number) => `//fieldset[legend[starts-with(., "${item}. ")]]`;

/** What a student does and sees, in W3C WebDriver's commands, which every engine takes. */
export function studentAt(driver: WebDriver, { settleMs = 0 }: Engine) {
  const until = (check: () => unknown) => eventually(check, PATIENCE);
  const text = () => driver.executeScript<string>('return document.body.innerText');
  const sees = (words: string) => until(async () => expect(await text()).toContain(words));
  const isShown = async (target: By) => (await driver.findElements(target)).length > 0;

  /** Centres the element first: a driver scrolls it only to the edge, under the status bar. */
  const click = (target: By) =>
    until(async () => {
      const element = await driver.findElement(target);
      const centre = 'arguments[0].scrollIntoView({ block: "center", behavior: "instant" })';
      await driver.executeScript(centre, element);
      await element.click();
    });

  async function type(target: By, words: string) {
    await click(target);
    await driver.findElement(target).sendKeys(words);
  }

  /** Waits for the header's period, which shows that the app has started and the layout is final. */
  async function open(url: string, words = 'Semester') {
    await driver.get(url);
    await sleep(settleMs);
    await sees(words);
  }

  async function signIn(email: string, buttonName = 'Sign in to start survey') {
    const page = await driver.getWindowHandle();
    const before = await driver.getAllWindowHandles();
    await click(button(buttonName));
    await until(async () => {
      const opened = (await driver.getAllWindowHandles()).filter((one) => !before.includes(one));
      expect(opened).toHaveLength(1);
      await driver.switchTo().window(opened[0]);
    });
    await until(async () => expect(await driver.getCurrentUrl()).toContain('/auth/handler'));
    await sleep(settleMs);
    await type(By.id('email'), email);
    const pressLater = `setTimeout(() => arguments[0].click(), ${CLICK_DELAY})`;
    await driver.executeScript(pressLater, await driver.findElement(button('Sign in')));
    await driver.switchTo().window(page);
    await until(() => driver.findElement(button('Sign out')));
  }

  /** The page ignores a tap that follows Next too closely, so each tap is repeated until it counts. */
  async function submit() {
    await until(async () => {
      if (await isShown(button('Next'))) await click(button('Next'));
      expect(await isShown(button('Submit'))).toBe(true);
    });
    await until(async () => {
      if ((await text()).includes('Your submission is waiting')) return;
      await driver.findElement(button('Submit')).click();
      expect(await text()).toContain('Your submission is waiting');
    });
  }

  /** A driver clicks where the option was, and so misses if the page has scrolled meanwhile. */
  const rate = (item: number, rating: number) =>
    until(async () => {
      const option = `${statement(item)}//label${named(SCALE[rating - 1])}`;
      await click(By.xpath(option));
      expect(await driver.findElement(By.xpath(`${option}//input`)).isSelected()).toBe(true);
    });

  const answers = () =>
    driver.executeScript(`return {
      ratings: [...document.querySelectorAll('fieldset :checked')].map(({ value }) => Number(value)),
      comment: document.querySelector('textarea')?.value,
    }`);

  return {
    open,
    text,
    sees,
    signIn,
    submitOffline: submit,
    press: (name: string) => click(button(name)),
    rate,
    comment: (words: string) => type(By.css('textarea'), words),
    seesAnswers: (expected) => until(async () => expect(await answers()).toEqual(expected)),
    /** As F5 does. Firefox's driver would force the reload, which bypasses the service worker. */
    async reload() {
      await driver.executeScript(
        'window.isOldPage = true; setTimeout(() => location.reload(), 100)',
      );
      await sleep(settleMs);
      await until(async () =>
        expect(await driver.executeScript('return window.isOldPage')).toBeNull(),
      );
    },
    /** Resolves once a reload would need no network. */
    readyForOffline: () =>
      until(async () => {
        const state = 'return navigator.serviceWorker.controller?.state';
        expect(await driver.executeScript(state)).toBe('activated');
      }),
    /** Closes the tab and opens the address in a new one, in the same browser profile. */
    async replaceTab(url: string) {
      const old = await driver.getWindowHandle();
      await driver.switchTo().newWindow('tab');
      const opened = await driver.getWindowHandle();
      await driver.switchTo().window(old);
      await driver.close();
      await driver.switchTo().window(opened);
      await open(url);
    },
  };
}
