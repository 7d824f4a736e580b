import { readFileSync } from 'node:fs';

const AXE = readFileSync(require.resolve('axe-core/axe.min.js'), 'utf8');

const WCAG = ['wcag2a', 'wcag2aa', 'wcag21a', 'wcag21aa', 'wcag22aa'];

/** The spec's breakpoints, 320 px, and screens of 390 and 1280 px at 200% zoom. The last stays. */
const WIDTHS = [195, 320, 390, 640, 960, 1920, 1280];
const SCHEME_AT = { 390: 'light', 1280: 'dark' };

/** Style sheets follow a new scheme at once, but scripts hear of it a frame or two later. */
async function showIn(page, colorScheme) {
  const news = await page.evaluateHandle((scheme) => {
    const query = matchMedia(`(prefers-color-scheme: ${scheme})`);
    return {
      heard: query.matches || new Promise((resolve) => (query.onchange = () => resolve(true))),
    };
  }, colorScheme);
  await page.emulateMedia({ colorScheme });
  await news.evaluate(({ heard }) => heard);
}

/** Loads axe into each frame that does not have it yet. */
async function loadAxe(page) {
  for (const frame of page.frames()) {
    if (!(await frame.evaluate(() => 'axe' in window))) await frame.evaluate(`${AXE}; null`);
  }
}

/** Runs in the page. Describing all that passes would take axe longer than checking it. */
async function findViolations(tags) {
  // An observer is first called at the next frame. A test's clock can stop `requestAnimationFrame`.
  await new Promise((resolve) =>
    new ResizeObserver((_, observer) => resolve(observer.disconnect())).observe(
      document.documentElement,
    ),
  );
  // A colour that is still changing has neither scheme's contrast. One change can start another.
  const unfinished = () =>
    document
      .getAnimations()
      .filter(
        ({ playState, effect }) =>
          playState === 'running' && effect.getComputedTiming().endTime < Infinity,
      );
  while (unfinished().length > 0) unfinished().forEach((animation) => animation.finish());
  const { violations } = await window.axe.run({ runOnly: tags, resultTypes: ['violations'] });
  return violations.map(({ id, nodes }) => `${id} at ${nodes.map((node) => node.target)}`);
}

/** Looks for sideways scrolling at every width, and runs axe in light and dark. */
export async function audit({ page }, state) {
  const problems = [];
  for (const width of WIDTHS) {
    await page.setViewportSize({ width, height: 800 });
    const overflow = await page.evaluate(() => document.documentElement.scrollWidth - innerWidth);
    if (overflow > 0) problems.push(`${state} scrolls sideways at ${width} px`);

    const colorScheme = SCHEME_AT[width];
    if (!colorScheme) continue;
    await showIn(page, colorScheme);
    await page.evaluate(() => scrollTo(0, 0));
    await loadAxe(page);
    for (const violation of await page.evaluate(findViolations, WCAG)) {
      problems.push(`${state}, ${colorScheme}: ${violation}`);
    }
  }
  expect(problems).toEqual([]);
}
