import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { PHONE, scratchFolder, startWorld } from './support/world';

const BLACK_LOGO =
  '<svg xmlns="http://www.w3.org/2000/svg" width="60" height="40"><path d="M5 35 30 5l25 30z"/></svg>';

it('shows a black logo with any file name, on white in dark mode', async () => {
  const logoFile = join(scratchFolder(), 'logo.svg');
  writeFileSync(logoFile, BLACK_LOGO);
  const world = await startWorld({ settings: { logo: 'College Logo #1.svg' }, logoFile });
  const { page } = await (await world.device({ ...PHONE, colorScheme: 'dark' })).open();
  const logo = page.getByRole('img', { name: 'Example College logo' });
  const shown = await logo.evaluate(async (image: HTMLImageElement) => {
    await image.decode();
    return [image.naturalWidth, getComputedStyle(image).backgroundColor];
  });
  expect(shown).toEqual([60, 'rgb(255, 255, 255)']);
});
