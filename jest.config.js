const shared = {
  transform: {
    '\\.(tsx?|m?js)$': [
      '@swc/jest',
      { jsc: { target: 'es2022', transform: { react: { runtime: 'automatic' } } } },
    ],
  },
  modulePathIgnorePatterns: ['<rootDir>/dist', '<rootDir>/.cache'],
};

export default {
  testTimeout: 90_000,
  projects: [
    {
      ...shared,
      displayName: 'unit',
      testMatch: ['<rootDir>/{src,mocks,test}/**/*.test.{ts,tsx}'],
      testPathIgnorePatterns: ['<rootDir>/test/(browser|built)/'],
    },
    {
      ...shared,
      displayName: 'built',
      testMatch: ['<rootDir>/test/{browser,built}/**/*.test.ts'],
    },
  ],
};
