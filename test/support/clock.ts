import { once } from 'node:events';
import { createServer } from 'node:http';
import { afterAll, beforeAll } from 'vitest';
import { shared, tickChild } from './clock/children.ts';
import { installClock } from './clock/process-clock.js';

const STEP_MS = { shortest: 10, longest: 1000 };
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

/** The same outside a test. Returns the way to stop it. */
export async function startVirtualClock() {
  await warmUpFetch();
  return startClock();
}

function startClock() {
  const clock = installClock(Date.now());
  const children = new Set();
  shared.children = children;
  let isRunning = true;
  const running = (async () => {
    for (let ms = 0; isRunning; ) {
      const asked = [...children];
      const answers = Promise.all(asked.map((child) => tickChild(child, ms)));
      clock.tick(ms);
      // Ours comes last, so that it covers whatever the programs sent before theirs.
      const reports = [...(await answers), await clock.report()];
      const isBusy = reports.some(({ isBusy }) => isBusy) || [...children].some((child) => !asked.includes(child));
      ms = isBusy ? 0 : nextStep(reports);
      if (isBusy || children.size === 0) await new Promise((resolve) => realSetTimeout(resolve, 1));
    }
  })();
  return async () => {
    isRunning = false;
    await running;
    shared.children = undefined;
    clock.uninstall();
  };
}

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
