import { setTimeout as sleep } from 'node:timers/promises';

/** Well inside the ten seconds after which the Supervisor kills the process. */
const STOP_LIMIT_MS = 3000;

/** Call it before starting anything, so that a signal during start-up also ends with exit code 0. */
export function stopRequested(): Promise<unknown> {
  // The listeners stay: a file that is being saved would otherwise find none, and raise the signal again.
  return new Promise((resolve) => process.on('SIGTERM', resolve).on('SIGINT', resolve));
}

export async function stopPromptly(...parts: (() => Promise<unknown>)[]): Promise<void> {
  await Promise.race([Promise.allSettled(parts.map((stop) => stop())), sleep(STOP_LIMIT_MS)]);
}
