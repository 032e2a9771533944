import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    include: ['test/**/*.test.ts'],
    exclude: ['test/core/**'],
    globalSetup: ['test/support/build.ts'],
    // Most of the time goes on waiting for simulated TVs and deadlines, not on computing.
    maxWorkers: 3,
    // Some tests wait out the product's own 8 s deadline.
    testTimeout: 40_000,
    hookTimeout: 120_000,
  },
});
