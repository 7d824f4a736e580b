/** Plants one wrong import for each kind of rule, to show that the lint would catch it. */
import { spawnSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join, resolve } from 'node:path';

const WRONG = [
  ['src/ui/a.ts', '../device/x', 'ui-layer'],
  ['src/store/a.ts', '../ui/x', 'store-layer'],
  ['src/page/a.ts', '../ui/x', 'page-layer'],
  ['src/domain/a.ts', '../device/x', 'domain-layer'],
  ['src/a.ts', './office/cli/x', 'entry-layer'],
  ['src/firebase/a.ts', '../site/x', 'firebase-layer'],
  ['src/office/core/survey/a.ts', '../../cli/x', 'office-core-layer'],
  ['src/office/web/a.ts', '../../ui/x', 'office-web-layer'],
  ['src/office/web/preview/a.ts', '../../../device/x', 'office-preview-layer'],
  ['mocks/a.ts', '../src/device/x', 'mocks-layer'],
  ['src/office/cli/a.ts', '../../../mocks/x', 'mocks-only-in-serve'],
  ['src/firebase/b.ts', 'node:crypto', 'no-node-in-browser'],
  ['src/office/core/survey/b.ts', 'node:fs', 'no-node-in-browser'],
  ['src/office/core/survey/c.ts', 'commander', 'core-has-no-front-end'],
  ['src/office/core/survey/d.ts', '../setup/x', 'core-order'],
  ['src/office/core/loose.ts', './setup/x', 'in-a-core-folder'],
  ['src/office/tables/a.ts', '../core/setup/x', 'office-tables-layer'],
  ['src/store/b.ts', 'firebase/auth', 'sdk-behind-adapter'],
  ['src/store/c.ts', './d', 'no-circles'],
  ['src/store/e.ts', '../../test/x', 'no-tooling'],
  ['src/unlisted/a.ts', '../device/x', 'in-a-layer'],
];
const TARGETS = [
  'src/device',
  'src/ui',
  'src/site',
  'src/office/cli',
  'src/office/core/setup',
  'mocks',
  'test',
];

let violations;
beforeAll(() => {
  const cwd = mkdtempSync(join(tmpdir(), 'layers-'));
  function write(file, text) {
    mkdirSync(dirname(join(cwd, file)), { recursive: true });
    writeFileSync(join(cwd, file), text);
  }
  const importType = (source) => `import type * as X from '${source}';\nexport type Y = typeof X;`;
  for (const folder of TARGETS) write(`${folder}/x.ts`, 'export {};');
  for (const [file, source] of WRONG) write(file, importType(source));
  write('src/store/d.ts', importType('./c'));
  write('tsconfig.json', '{}');
  symlinkSync(resolve('node_modules'), join(cwd, 'node_modules'), 'junction');

  const program = resolve('node_modules/dependency-cruiser/bin/dependency-cruise.mjs');
  const options = ['--config', resolve('.dependency-cruiser.js'), '--output-type', 'json'];
  const { stdout } = spawnSync(process.execPath, [program, 'src', 'mocks', ...options], { cwd });
  rmSync(cwd, { recursive: true });
  violations = JSON.parse(String(stdout)).summary.violations;
});

it.each(WRONG)('%s may not import even a type from %s', (file, _source, rule) => {
  expect(violations.filter(({ from }) => from === file).map(({ rule }) => rule.name)).toEqual([
    rule,
  ]);
});
