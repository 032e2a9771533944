import { setTimeout as sleep } from 'node:timers/promises';
import type { Deadline } from './deadline.ts';
import { tolerate } from './failure.ts';

/** Pauses that grow by `factor` (2 unless given) from `firstMs` up to `longestMs`. */
export interface Backoff {
  readonly firstMs: number;
  readonly longestMs: number;
  readonly factor?: number;
}

export function backoffMs({ firstMs, longestMs, factor = 2 }: Backoff, earlierPauses: number): number {
  return Math.min(firstMs * factor ** earlierPauses, longestMs);
}

/** The time between two checks: always the same, growing, or a list whose end also ends the polling. */
export type Interval = number | Backoff | readonly number[];

function intervalMs(interval: Interval, earlierPauses: number): number | undefined {
  if (typeof interval === 'number') return interval;
  return 'firstMs' in interval ? backoffMs(interval, earlierPauses) : interval[earlierPauses];
}

/**
 * Checks at once, and again after each interval, until `check` returns anything but `undefined`.
 * Returns `undefined` if the time runs out first. An error in `check` ends the polling.
 */
export async function poll<T>(
  deadline: Deadline,
  interval: Interval,
  check: () => Promise<T | undefined> | T | undefined,
): Promise<T | undefined> {
  for (let pauses = 0; ; pauses++) {
    const found = await check();
    const ms = intervalMs(interval, pauses);
    if (found !== undefined || ms === undefined || !(await deadline.pause(ms))) return found;
  }
}

/** For background work: tries again after every `Failure`, and rejects on any other error or once stopped. */
export async function retry<T>(stop: AbortSignal, backoff: Backoff, attempt: () => Promise<T>): Promise<T> {
  for (let failures = 0; ; failures++) {
    const succeeded = await attempt().then((value) => ({ value }), tolerate());
    if (succeeded) return succeeded.value;
    await sleep(backoffMs(backoff, failures), undefined, { signal: stop });
  }
}
