/** @jest-config-loader esbuild-register */
import type { Config } from 'jest';

export const shared: Config = {
  transform: {
    '\\.(tsx?|m?js)$': [
      '@swc/jest',
      { jsc: { target: 'es2022', transform: { react: { runtime: 'automatic' } } } },
    ],
  },
  // These come only as ES modules, or load such a package.
  transformIgnorePatterns: [
    '/node_modules/(?!(@exodus/bytes|@noble|gettext-parser|saxen|p-retry|is-network-error|gaxios|node-fetch|data-uri-to-buffer|fetch-blob|formdata-polyfill|rettime|until-async|@open-draft/deferred-promise)/)',
  ],
  modulePathIgnorePatterns: ['<rootDir>/dist', '<rootDir>/.cache'],
};

export const testEnvironment = '<rootDir>/test/support/builtEnvironment.cjs';
const runner = '<rootDir>/test/support/runner.cjs';

/** A global is slow to look up in jest's sandbox, so each module is handed these. */
const sandboxInjectedGlobals = [
  'Array',
  'Boolean',
  'JSON',
  'Map',
  'Math',
  'Number',
  'Object',
  'Promise',
  'Reflect',
  'Set',
  'String',
  'Symbol',
  'Uint8Array',
  'WeakMap',
];

export default {
  testTimeout: 90_000,
  maxConcurrency: 4,
  // Each file leaves some memory behind, which slows the garbage collector.
  workerIdleMemoryLimit: '800MB',
  projects: [
    {
      ...shared,
      displayName: 'unit',
      runner,
      sandboxInjectedGlobals,
      testEnvironment: '<rootDir>/test/support/environment.cjs',
      resolver: '<rootDir>/test/support/browserSdkResolver.cjs',
      setupFiles: ['<rootDir>/test/support/globalWebSocket.ts'],
      testMatch: ['<rootDir>/{src,mocks,test}/**/*.test.{ts,tsx}'],
      testPathIgnorePatterns: ['<rootDir>/test/(browser|built|engines|official)/'],
    },
    {
      ...shared,
      displayName: 'built',
      runner,
      sandboxInjectedGlobals,
      testEnvironment,
      testMatch: ['<rootDir>/test/{browser,built,engines}/**/*.test.ts'],
    },
  ],
} satisfies Config;
