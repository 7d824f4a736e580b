import { DEMO_DEAN } from '../../src/office/demo/staff';
import { audit } from './support/audit';
import { startOffice } from './support/officePage';
import { PHONE } from './support/world';

const rowsIn = async (table) =>
  (await table.locator('tbody th:visible').allInnerTexts()).map((text) => text.split(/\s/)[0]);

test('a dean goes down to a module and back, on the page and in the file, with or without its script', async () => {
  const world = await startOffice();
  const dean = await world.staff('/results', DEMO_DEAN, PHONE);
  const { page } = dean;
  const firstTable = (on) => on.locator('table.rows:visible').first();
  await dean.see('All departments');
  await audit(dean, "a dean's first screen");
  await dean.link('Computing').click();
  await dean.see('All modules');

  await firstTable(page).getByRole('button', { name: 'Submitted' }).click();
  const bySize = await rowsIn(firstTable(page));
  expect([bySize[0], bySize.at(-1)]).toEqual(['CSC1010', 'CSC3900']);
  await dean.link('CSC1010').click();
  await dean.link('Back to Computing').waitFor();
  await page.getByRole('searchbox').fill('no student wrote this');
  await dean.see(/^0 of \d+$/);
  await page.goBack();
  await page.locator('a:focus', { hasText: 'CSC1010' }).waitFor();
  expect(await rowsIn(firstTable(page))).toEqual(bySize);

  const { text } = await dean.download('Download');
  for (const javaScriptEnabled of [true, false]) {
    const context = await page.context().browser().newContext({ javaScriptEnabled, offline: true });
    const file = await context.newPage();
    await file.route('**/*', (route) => route.fulfill({ contentType: 'text/html', body: text }));
    await file.goto('http://localhost/saved.html');
    const shown = () => file.locator('article:visible').count();
    await file.emulateMedia({ media: 'print' });
    expect(await shown()).toBe(9);
    await file.emulateMedia({ media: 'screen' });
    expect(await shown()).toBe(0);

    await file.getByRole('link', { name: 'Computing' }).first().click();
    const sort = firstTable(file).getByRole('button', { name: 'Submitted' });
    expect(await sort.count()).toBe(Number(javaScriptEnabled));
    if (javaScriptEnabled) await sort.click();
    expect((await rowsIn(firstTable(file)))[0]).toBe(javaScriptEnabled ? 'CSC1010' : 'CSC2020');
    await file.getByRole('link', { name: 'CSC1010' }).first().click();
    expect(await shown()).toBe(1);
    await file.getByRole('link', { name: 'Back to Computing' }).click();
    expect(await shown()).toBe(0);
    await context.close();
  }
});
