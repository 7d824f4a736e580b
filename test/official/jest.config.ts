/** @jest-config-loader esbuild-register */
import type { Config } from 'jest';
import { shared, testEnvironment } from '../../jest.config';

export default {
  ...shared,
  rootDir: '../..',
  testMatch: ['<rootDir>/test/official/*.test.ts'],
  testEnvironment,
  testTimeout: 90_000,
  maxWorkers: 1,
} satisfies Config;
