/** The layers of the code, and what each may import. `npm run lint` enforces them. */

const BROWSER =
  '^src/([^/]+$|(ui|store|page|firebase|device|domain|office/(text|tables|core|demo|web))/)';
const SERVE = '^src/office/cli/serve/serve\\.ts$';
const OFFICE = ['office-core', 'office-tables', 'office-text', 'domain'];

/** A layer may import its own files and the layers in `uses`, and the files in `also`. */
const LAYERS = {
  entry: { path: '^src/[^/]+$', uses: ['page', 'ui', 'store', 'firebase', 'device', 'domain'] },
  page: { path: '^src/page/', uses: ['firebase', 'device', 'domain'] },
  ui: { path: '^src/ui/', uses: ['store', 'domain'] },
  store: { path: '^src/store/', uses: ['firebase', 'device', 'domain'] },
  firebase: { path: '^src/firebase/', uses: ['domain'] },
  device: { path: '^src/device/', uses: ['domain'] },
  domain: { path: '^src/domain/', uses: [] },
  site: { path: '^src/site/', uses: ['domain'] },
  'office-text': { path: '^src/office/text/', uses: ['domain'] },
  'office-tables': { path: '^src/office/tables/', uses: ['office-text', 'domain'] },
  'office-core': { path: '^src/office/core/', uses: ['office-tables', 'office-text', 'domain'] },
  'office-demo': { path: '^src/office/demo/', uses: OFFICE },
  'office-cli': { path: '^src/office/cli/', uses: [...OFFICE, 'office-demo', 'site'] },
  'office-web': {
    path: '^src/office/web/(?!preview/)',
    uses: [...OFFICE, 'firebase'],
    also: [
      '^src/ui/(FocusKeeper|download|antd/theme|antd/palette)\\.',
      '^src/device/webStorage\\.',
      '^src/page/(readSettings|nextPaint)\\.',
      '^src/office/web/preview/data\\.',
    ],
  },
  'office-preview': {
    path: '^src/office/web/preview/',
    uses: ['ui', 'store', 'domain'],
    also: ['^src/page/(language|languages/catalogues)\\.'],
  },
  mocks: { path: '^mocks/', uses: [] },
};

/** The folders of the office's core. Each may import only those before it. */
const CORE = 'database survey setup results fieldwork report release mail privacy'.split(' ');
const inCore = (folders) => `^src/office/core/(${folders.join('|')})/`;

const pathsOf = (names) => names.map((name) => LAYERS[name].path);
const packages = (...names) => `(^|/)node_modules/(${names.join('|')})/`;
const rule = (name, comment, from, to) => ({ name, comment, severity: 'error', from, to });

const layerRules = Object.entries(LAYERS).map(([name, { path, uses, also = [] }]) =>
  rule(
    `${name}-layer`,
    `Besides its own files, ${name} may import: ${uses.join(', ') || 'nothing of ours'}.`,
    { path },
    { path: '^src/', pathNot: [...pathsOf([name, ...uses]), ...also] },
  ),
);

const coreRules = CORE.map((folder, index) =>
  rule(
    'core-order',
    `The core's folders import in one order: ${CORE.join(', ')}.`,
    { path: inCore([folder]) },
    { path: LAYERS['office-core'].path, pathNot: inCore(CORE.slice(0, index + 1)) },
  ),
);

export default {
  forbidden: [
    ...layerRules,
    ...coreRules,
    rule(
      'in-a-core-folder',
      'Put this file in one of the folders in CORE, in .dependency-cruiser.js.',
      { path: LAYERS['office-core'].path, pathNot: inCore(CORE) },
      {},
    ),
    rule('no-circles', 'Imports run one way, even those of types.', {}, { circular: true }),
    rule('no-missing', 'The file or package does not exist.', {}, { couldNotResolve: true }),
    rule(
      'in-a-layer',
      'Add this folder to LAYERS in .dependency-cruiser.js.',
      { pathNot: pathsOf(Object.keys(LAYERS)) },
      {},
    ),
    rule(
      'no-tooling',
      'The product does not import its tests, benchmarks or build scripts.',
      {},
      { path: '^(test|bench|scripts)/' },
    ),
    rule(
      'mocks-only-in-serve',
      'Only the entry point of `serve` joins the local backend to the rest.',
      { path: '^src/', pathNot: SERVE },
      { path: '^mocks/' },
    ),
    rule(
      'no-node-in-browser',
      'This code runs in a browser.',
      { path: BROWSER },
      { dependencyTypes: ['core'] },
    ),
    rule(
      'sdk-behind-adapter',
      'Use the interface in src/firebase/types.ts.',
      { pathNot: LAYERS.firebase.path },
      { path: packages('firebase') },
    ),
    rule(
      'core-has-no-front-end',
      'The office core serves both the command line and the web, so it depends on neither.',
      { path: LAYERS['office-core'].path },
      {
        path: packages('commander', 'firebase-admin', '@firebase', 'antd', 'react-dom'),
        pathNot: '/react-dom/(server|static)',
      },
    ),
  ],
  options: {
    exclude: { path: '\\.test\\.tsx?$' },
    doNotFollow: { path: 'node_modules|^(test|bench|scripts)/' },
    tsConfig: { fileName: 'tsconfig.json' },
    tsPreCompilationDeps: true,
    enhancedResolveOptions: {
      exportsFields: ['exports'],
      conditionNames: ['import', 'require', 'node', 'default', 'types'],
      mainFields: ['module', 'main', 'types'],
    },
  },
};
