import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    include: ['test/**/*.test.ts'],
    globalSetup: ['test/support/build.ts'],
    // Some tests wait out the product's own 8 s deadline.
    testTimeout: 40_000,
    hookTimeout: 120_000,
  },
});
