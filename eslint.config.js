import js from '@eslint/js';
import reactHooks from 'eslint-plugin-react-hooks';
import globals from 'globals';
import ts from 'typescript-eslint';

const tests = ['**/*.test.{ts,tsx}', 'test/**', 'bench/**'];

/** Imports run one way: main, ui, store, firebase, domain. The web app never sees Node's side. */
const layer = (files, forbidden, packages = []) => ({
  files,
  ignores: tests,
  rules: {
    'no-restricted-imports': [
      'error',
      {
        patterns: [
          { regex: `^(\\.\\.?/)+(${forbidden.join('|')})(/|$)`, message: 'Wrong way for a layer.' },
          ...packages.map((regex) => ({
            regex,
            message: 'This package belongs to another layer.',
          })),
        ],
      },
    ],
  },
});
const sdk = '^firebase/';

export default ts.config(
  { ignores: ['dist', '.cache', '.survey-data', '**/node_modules'] },
  js.configs.recommended,
  { languageOptions: { globals: { ...globals.node, ...globals.browser } } },
  {
    files: ['**/*.{ts,tsx}'],
    ignores: tests,
    extends: [ts.configs.strictTypeChecked],
    languageOptions: { parserOptions: { projectService: true } },
    rules: {
      '@typescript-eslint/restrict-template-expressions': ['error', { allowNumber: true }],
      '@typescript-eslint/no-confusing-void-expression': ['error', { ignoreArrowShorthand: true }],
    },
  },
  { files: tests.map((glob) => [glob, '**/*.{js,jsx,ts,tsx}']), extends: [ts.configs.recommended] },
  { files: ['**/*.test.{ts,tsx}', 'test/**/*.ts'], languageOptions: { globals: globals.jest } },
  { files: ['src/ui/**/*.{ts,tsx}'], extends: [reactHooks.configs.flat.recommended] },
  layer(['src/*.{ts,tsx}'], ['office', 'mocks']),
  layer(['src/ui/**/*.{ts,tsx}'], ['main', 'firebase', 'device', 'office', 'mocks'], [sdk]),
  layer(['src/store/**/*.ts'], ['main', 'ui', 'office', 'mocks'], [sdk]),
  layer(['src/{firebase,device}/**/*.ts'], ['main', 'ui', 'store', 'office', 'mocks']),
  layer(['src/domain/**/*.ts'], ['main', 'ui', 'store', 'firebase', 'device', 'office', 'mocks']),
  layer(['src/office/**/*.ts'], ['main', 'ui', 'store', 'device']),
  layer(['mocks/**/*.ts'], ['src']),
);
