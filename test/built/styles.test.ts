import { readdirSync, readFileSync } from 'node:fs';

const ASSETS = 'dist/site/assets';

test('trimming the style sheet leaves every variable that the page and its theme read', () => {
  const name = readdirSync(ASSETS).find((file) => file.endsWith('.css'));
  const css = readFileSync(`${ASSETS}/${name}`, 'utf8');
  const read = css.match(/(?<=var\()--ant-color-[\w-]+/g) ?? [];
  expect(read).toContain('--ant-color-primary');
  expect(read.filter((variable) => !css.includes(`${variable}:`))).toEqual([]);
});
