import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    include: ['test/**/*.test.ts'],
    exclude: ['test/core/**'],
    globalSetup: ['test/support/build.ts'],
    // One more than the cores of a small machine, since the tests on the real clock spend some time waiting.
    maxWorkers: 3,
    // In real time. It only ends a test that hangs, so it leaves room for a very busy machine.
    testTimeout: 120_000,
    hookTimeout: 120_000,
  },
});
