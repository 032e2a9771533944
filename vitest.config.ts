import { readdirSync, readFileSync } from 'node:fs';
import { sep } from 'node:path';
import { defineConfig } from 'vitest/config';
import { LESS_GARBAGE_COLLECTION, RANDOM_SEED } from './test/support/node-flags.ts';

const SOAK = 'test/soak.test.ts';
const files = readdirSync('test', { recursive: true, encoding: 'utf8' })
  .map((file) => `test/${file.replaceAll(sep, '/')}`)
  .filter((file) => file.endsWith('.test.ts') && !file.startsWith('test/core/'));

/** Libraries keep the timers and modules that they first see, so a file that replaces any needs a process of its own. */
const isolated = files.filter((file) =>
  /useVirtualClock|vi\.(useFakeTimers|mock|doMock)/.test(readFileSync(file, 'utf8')),
);

const test = {
  execArgv: [LESS_GARBAGE_COLLECTION, RANDOM_SEED],
  // In real time. These only end a test that hangs, so they leave room for a very busy machine.
  testTimeout: 300_000,
  hookTimeout: 300_000,
  expect: { poll: { timeout: 60_000 } },
};

export default defineConfig({
  test: {
    globalSetup: ['test/support/build.ts'],
    // One more than the cores of a small machine, since the tests on the real clock spend some time waiting.
    maxWorkers: 3,
    projects: [
      // Projects start in the order of their names, and the soak takes longer than any other file.
      { test: { ...test, name: 'first', include: [SOAK] } },
      { test: { ...test, name: 'isolated', include: isolated } },
      // These load the source and its libraries once for each worker, and not once for each file.
      { test: { ...test, name: 'shared', include: files, exclude: [SOAK, ...isolated], isolate: false } },
    ],
  },
});
