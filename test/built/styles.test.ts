import { readFileSync } from 'node:fs';

test('trimming the style sheet leaves every variable that the page and its theme read', () => {
  const [css] = /<style>.*<\/style>/s.exec(readFileSync('dist/site/index.html', 'utf8'));
  const read = css.match(/(?<=var\()--ant-color-[\w-]+/g) ?? [];
  expect(read).toContain('--ant-color-primary');
  expect(read.filter((variable) => !css.includes(`${variable}:`))).toEqual([]);
});
