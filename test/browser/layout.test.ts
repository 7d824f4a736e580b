import { concurrently as it, HALF_DONE, PHONE, recordsOf, startWorld } from './support/world';

const LONGEST_STATUS = 'Survey busy: 102 answers and your submission waiting';

/** Pieces of text or pictures in the header and status bar that overlap, or leave their bar. */
function clashes() {
  const parts = [...document.querySelectorAll('.header, .status-bar')].flatMap((bar) =>
    [...bar.querySelectorAll(':scope > :not(progress, .for-screen-readers)')].map((part) => {
      const contents = document.createRange();
      contents[part.firstChild ? 'selectNodeContents' : 'selectNode'](part);
      const box = (part.matches('.header-name') ? part : contents).getBoundingClientRect();
      return { name: part.className || part.tagName, box, bar: bar.getBoundingClientRect() };
    }),
  );
  const overlap = (a, b) =>
    Math.min(a.right, b.right) - Math.max(a.left, b.left) > 1 &&
    Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) > 2;
  return parts.flatMap(({ name, box, bar }, index) => [
    ...(box.right > bar.right || box.bottom > bar.bottom || box.top < bar.top ? [name] : []),
    ...parts.slice(0, index).flatMap((o) => (overlap(o.box, box) ? `${name} on ${o.name}` : [])),
  ]);
}

it('fits the header and the longest status at any width, also at 200% zoom', async () => {
  const { page, sees } = await (await (await startWorld()).device()).signedIn(HALF_DONE);
  await sees('All answers saved');
  const showStatus = (text) =>
    page.locator('.save-status').evaluate((status, text) => {
      status.className = 'save-status save-status-offline';
      status.lastChild.textContent = text;
      return status.parentElement.offsetHeight;
    }, text);

  // A phone of 360 or 390 px at 200% zoom is 180 or 195 px wide.
  for (const width of [180, 195, 320, 360, 375, 390, 600, 1280]) {
    await page.setViewportSize({ width, height: 800 });
    const height = await showStatus('Saving…');
    const growth = (await showStatus(LONGEST_STATUS)) - height;
    const sideways = await page.evaluate(() => document.documentElement.scrollWidth - innerWidth);
    const found = { width, growth, sideways, clashes: await page.evaluate(clashes) };
    expect(found).toEqual({ width, growth: 0, sideways: 0, clashes: [] });
  }

  await page.setViewportSize({ width: 390, height: 800 });
  await page.evaluate(() => (document.documentElement.style.fontSize = '200%'));
  await page.evaluate(() => scrollTo(0, 0));
  expect(await page.evaluate(clashes)).toEqual([]);
});

it.each([
  ['phone', PHONE],
  ['desktop', { viewport: { width: 1280, height: 720 } }],
])('on a %s, marks the statement of a gap’s link and names its module', async (_, device) => {
  const world = await startWorld();
  const gaps = { q1: 0, q2: 0, q4: 0, q16: 0 };
  await world.admin.patch(`${recordsOf(HALF_DONE)}/CSC1010`, gaps);
  const tab = await (await world.device(device)).signedIn(HALF_DONE);
  await tab.goToSubmit();
  for (const item of [1, 2, 4, 16]) {
    await tab.page.getByRole('link', { name: `Statement ${item} of CSC1010` }).click();
    const note = tab.page.getByText('Not rated in CSC1010 Introduction to Programming');
    const [bar, heading, noteBox, statement] = await Promise.all(
      [tab.page.locator('.status-bar'), tab.currentStep, note, tab.statement(item)].map((part) =>
        part.boundingBox(),
      ),
    );
    expect(noteBox.y).toBeGreaterThanOrEqual(bar.y + bar.height);
    expect(noteBox.y + noteBox.height).toBeCloseTo(statement.y, 0);
    expect(statement.y + statement.height).toBeLessThanOrEqual(device.viewport.height);
    expect(heading.y >= bar.y + bar.height || heading.y + heading.height <= 0).toBe(true);
    await tab.page.keyboard.press('3');
    await tab.sees('Now rated in CSC1010');
    expect(await tab.rating(item)).toBe(3);
    await tab.button('Return to summary').click();
  }
});
