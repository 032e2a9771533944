import { readdirSync, readFileSync } from 'node:fs';
import { sep } from 'node:path';
import { defineConfig } from 'vitest/config';
import { compiledSource } from './test/support/compiled-source.ts';
import { LESS_GARBAGE_COLLECTION, RANDOM_SEED } from './test/support/node-flags.ts';

const SOAK = 'test/soak.test.ts';
const CLOCK_SETUP = 'test/support/clock/worker.ts';
const files = readdirSync('test', { recursive: true, encoding: 'utf8' })
  .map((file) => `test/${file.replaceAll(sep, '/')}`)
  .filter((file) => file.endsWith('.test.ts') && !file.startsWith('test/core/'));

const filesWith = (pattern) => files.filter((file) => pattern.test(readFileSync(file, 'utf8')));
/** Libraries keep the timers and modules that they first see, so a file with fakes of its own needs its own process. */
const isolated = filesWith(/vi\.(useFakeTimers|mock|doMock)/);
const virtual = filesWith(/useVirtualClock/);

const test = {
  execArgv: [LESS_GARBAGE_COLLECTION, RANDOM_SEED],
  // In real time. These only end a test that hangs, so they leave room for a very busy machine.
  testTimeout: 300_000,
  hookTimeout: 300_000,
  expect: { poll: { timeout: 60_000 } },
};

/** A project that loads the source and its libraries once for each worker, and not once for each file. */
const sharingWorkers = (project) => ({ plugins: [compiledSource()], test: { ...test, ...project, isolate: false } });

export default defineConfig({
  test: {
    globalSetup: ['test/support/build.ts'],
    // One more than the cores of a small machine, since the tests on the real clock spend some time waiting.
    maxWorkers: 3,
    projects: [
      // Projects start in the order of their names, and the soak waits longer than any other file.
      { test: { ...test, name: 'first', include: [SOAK] } },
      { test: { ...test, name: 'isolated', include: isolated } },
      sharingWorkers({ name: 'real clock', include: files, exclude: [SOAK, ...isolated, ...virtual] }),
      sharingWorkers({ name: 'virtual clock', include: virtual, exclude: isolated, setupFiles: [CLOCK_SETUP] }),
    ],
  },
});
