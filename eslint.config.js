import js from '@eslint/js';
import reactHooks from 'eslint-plugin-react-hooks';
import globals from 'globals';
import ts from 'typescript-eslint';

const tests = ['**/*.test.{ts,tsx}', 'test/**', 'bench/**'];

/** Imports are checked by .dependency-cruiser.js, which cannot see globals. */
const platformGlobals = [
  'process',
  'Buffer',
  'console',
  'window',
  'document',
  'navigator',
  'location',
  'localStorage',
  'sessionStorage',
  'DOMParser',
];

export default ts.config(
  { ignores: ['dist', '.cache', '.survey-data', '**/node_modules'] },
  js.configs.recommended,
  { languageOptions: { globals: { ...globals.node, ...globals.browser } } },
  {
    files: ['**/*.{ts,tsx}'],
    ignores: tests,
    extends: [ts.configs.strictTypeChecked],
    languageOptions: { parserOptions: { project: true } },
    rules: {
      '@typescript-eslint/restrict-template-expressions': ['error', { allowNumber: true }],
      '@typescript-eslint/no-confusing-void-expression': ['error', { ignoreArrowShorthand: true }],
    },
  },
  { files: tests.map((glob) => [glob, '**/*.{js,jsx,ts,tsx}']), extends: [ts.configs.recommended] },
  { files: ['**/*.test.{ts,tsx}', 'test/**/*.ts'], languageOptions: { globals: globals.jest } },
  { files: ['src/{ui,office/web}/**/*.{ts,tsx}'], extends: [reactHooks.configs.flat.recommended] },
  {
    files: ['src/{domain,office/text,office/tables,office/core,office/demo}/**/*.{ts,tsx}'],
    ignores: tests,
    rules: { 'no-restricted-globals': ['error', ...platformGlobals] },
  },
);
