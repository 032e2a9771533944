import { once } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';

/** Well inside the ten seconds after which the Supervisor kills the process. */
const STOP_LIMIT_MS = 3000;

/** Call it before starting anything, so that a signal during start-up also ends with exit code 0. */
export function stopRequested(): Promise<unknown> {
  return Promise.race([once(process, 'SIGTERM'), once(process, 'SIGINT')]);
}

export async function stopPromptly(...parts: (() => Promise<unknown>)[]): Promise<void> {
  await Promise.race([Promise.allSettled(parts.map((stop) => stop())), sleep(STOP_LIMIT_MS)]);
}
