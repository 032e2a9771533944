import { once } from 'node:events';
import { createServer } from 'node:http';
import { afterAll, beforeAll } from 'vitest';
import { shared, tickChild } from './clock/children.ts';
import { installClock } from './clock/process-clock.js';

const STEP_MS = { shortest: 10, longest: 1000 };
const LONGEST_PAUSE_MS = 10;
const realSetTimeout = setTimeout;

/**
 * Puts a test file, its simulators and the programs that it launches on one virtual clock. Time stands still while any
 * of them is at work, and jumps to the next timer when all are waiting. So a wait costs nothing, and a busy machine
 * cannot make a deadline pass. Call it at the top of the file, and wait with `sleep` and `until`:
 * `expect.poll` and `vi.waitFor` stay on the real clock.
 *
 * It cannot see a browser, a program not started by `launch`, or cryptography and compression on Node's thread pool.
 */
export function useVirtualClock() {
  let stop;
  beforeAll(async () => {
    stop = await startVirtualClock();
  });
  afterAll(() => stop());
}

/** The same outside a test. Returns the way to stop it, after which time stands still in this process. */
export async function startVirtualClock() {
  return run(await installVirtualClock());
}

/** Replaces this process's timers for good. */
export async function installVirtualClock() {
  if (!shared.clock) {
    await warmUpFetch();
    shared.clock = installClock(Date.now());
  }
  return shared.clock;
}

function run(clock) {
  const children = new Set();
  shared.children = children;
  let isRunning = true;
  const running = (async () => {
    for (let ms = 0, sincePauseMs = 0, busyLooks = 0; isRunning; ) {
      const asked = [...children];
      const answers = Promise.all(asked.map((child) => tickChild(child, ms)));
      clock.tick(ms);
      // Ours comes last, so that it covers whatever the programs sent before theirs.
      const reports = [...(await answers), await clock.report()];
      const isBusy = reports.some(({ isBusy }) => isBusy) || [...children].some((child) => !asked.includes(child));
      ms = isBusy ? 0 : nextStep(reports);
      sincePauseMs += ms;
      busyLooks = isBusy ? busyLooks + 1 : 0;
      // A real pause lets work under way finish, and keeps an idle clock from taking a whole core.
      if (isBusy || (children.size === 0 && sincePauseMs >= STEP_MS.longest)) {
        await new Promise((resolve) => realSetTimeout(resolve, pauseAfter(busyLooks)));
        sincePauseMs = 0;
      }
    }
  })();
  return async () => {
    isRunning = false;
    await running;
    shared.children = undefined;
  };
}

/** Each look takes time from the work that it waits for, so long work is looked at less often. */
const pauseAfter = (busyLooks) => Math.min(1 + Math.floor(busyLooks / 4), LONGEST_PAUSE_MS);

/** A long step stops just short of the next timer, so that every process has made it before any of them acts. */
function nextStep(reports) {
  const untilTimer = Math.min(...reports.map(({ nextTimerMs = Infinity }) => nextTimerMs));
  return untilTimer > STEP_MS.shortest ? Math.min(Math.floor(untilTimer) - 1, STEP_MS.longest) : STEP_MS.shortest;
}

/** The first `fetch` compiles its parser on another thread, which would look like waiting. */
async function warmUpFetch() {
  const server = createServer((_, response) => response.setHeader('connection', 'close').end());
  await once(server.listen(0, '127.0.0.1'), 'listening');
  await fetch(`http://127.0.0.1:${server.address().port}`);
  server.close();
}
